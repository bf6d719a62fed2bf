import gzip
import json

import pytest

from vade.document import Kind
from vade.errors import ReadError

NOTES = """Ward notes

ZORVAN
Give ½ tablet, or 5-
10 µg/kg.
Avoid if:
- pregnant
  - first trimester

Weight\tDose
5-9 kg\t1 ml
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_plain_text_has_its_structure_however_it_was_saved(blocks, encoding, line_end):
    found = blocks("a.txt", NOTES.replace("\n", line_end).encode(encoding))
    assert found["Give ½ tablet, or 5-10 µg/kg."].path == ("ZORVAN",)
    assert found["first trimester"].path == ("ZORVAN", "Avoid if:", "pregnant")
    assert found["5-9 kg | 1 ml"].heads == ("Weight", "Dose")


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", "Детям: парацетамол 15 мг/кг каждые 6 часов."),
        ("cp1253", "Παιδιά: παρακεταμόλη 15 mg/kg κάθε 6 ώρες."),
        ("cp1254", "Çocuklarda başlangıç dozu 5 µg/kg, ½ tablet değildir."),
        ("cp1256", "الأطفال: باراسيتامول 15 ملغ كل ست ساعات."),
        ("cp932", "小児には1回 5 μg を1日3回経口投与する。"),
        ("gb18030", "儿童每次 5 μg，每日三次，口服。"),
        ("cp1252", "Lévétiracétam 4 à 6,9 kg; Lévétiracétam 7 à 9,9 kg; Lévétiracétam 125 mg"),
        ("cp1252", "Abex 250 µg, Bexol 50 µg, Corin 5 µg."),
        ("cp1252", "Albendazole ½ tablet, zinc ¼ tablet, at 2–8 °C."),
    ],
)
def test_text_in_a_national_code_page_keeps_its_letters(blocks, encoding, text):
    assert list(blocks("a.txt", text.encode(encoding))) == [text]


@pytest.mark.parametrize(
    "text",
    [
        "Drug    Adult    Child\nAbex    100 mg\nZinc             20 mg\nCorin   1 g      2 mg",
        "        Adult    Child\nAbex    100 mg\nZinc             20 mg",
        "Drug  Adult  Child\n----  -----  -----\nAbex   1 g    2 mg\n\nZinc         20 mg",
        "Drug    Adult    Child\nAbex    1 g      2 mg\nOVER 5\nZinc             20 mg",
        "Drug\tAdult\tChild\nAbex\t100 mg\t\nZinc\t\t20 mg",
        "Drug\t\tAdult\tChild\nDoxycycline\t100 mg\nZinc\t\t\t20 mg",
        "| Drug | Adult | Child |\n| Abex | 100 mg |\n| Zinc | | 20 mg |",
    ],
)
def test_a_value_beside_an_empty_cell_stays_under_its_own_head(blocks, text):
    assert blocks("a.txt", text)["Zinc |  | 20 mg"].heads[1:] == ("Adult", "Child")


def test_a_row_pushed_out_of_its_columns_gets_no_heads_and_heads_nothing(blocks):
    text = "Drug  Adult  Child\nAbex  1 g    2 mg\nPhenobarbital  60 mg\nZinc         20 mg"
    found = blocks("a.txt", text)
    assert found["Phenobarbital 60 mg"].heads == ()
    assert found["Zinc |  | 20 mg"].path == ()


def test_a_cell_that_wraps_stays_one_cell(blocks):
    text = "Drug    Dose     Route\nAbex    5-       oral, with\n        10 mg    food"
    assert list(blocks("a.txt", text)) == ["Abex | 5-10 mg | oral, with food"]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("The usual dose is 5\n- 7 mg/kg daily.", "The usual dose is 5 - 7 mg/kg daily."),
        ("- in sepsis give 5 mg\n  – 7 mg daily", "in sepsis give 5 mg – 7 mg daily"),
        ("Give 5-\n\n\f10 mg daily.", "Give 5-10 mg daily."),
        ("The dose is\n5 mg daily.", "The dose is 5 mg daily."),
        ("- in the morning 5 mg\n- 10 mg at night", "10 mg at night"),
        ("Children who weigh 12 kg\n- 250 mg daily", "250 mg daily"),
    ],
)
def test_a_line_that_wraps_at_a_number_is_no_list_item(blocks, text, last):
    assert list(blocks("a.txt", text))[-1] == last


def test_markdown_gives_its_front_matter_tables_and_footnotes(read):
    (document,) = read(
        "a.md",
        "---\ntitle: Ward book\ndate: 2022-05-01\n---\n## Abex\n**Children**\nGive 5 mg[^1].\n\n"
        "| Age | Dose |\n|-|-|\n| 2 y | 1 ml |\n\n[^1]: Not in fever.\n",
    )
    found = {block.text: block for block in document.blocks}
    assert (document.provenance.title, document.provenance.date) == ("Ward book", "2022-05-01")
    assert found["Give 5 mg [1]."].notes == ("Not in fever.",)
    assert found["2 y | 1 ml"].path == ("Abex", "Children")
    assert found["Not in fever."].path == ()


@pytest.mark.parametrize("typed", ["2*3*4 mg", "K <normal> today", ">40 kg: 2 tablets", "> 5 kg"])
def test_markdown_keeps_signs_that_only_look_like_markup(blocks, typed):
    assert list(blocks("a.md", f"- {typed}")) == [typed]


def test_markdown_nested_past_the_limit_is_refused(read):
    with pytest.raises(ReadError, match="nested"):
        read("a.md", "- " * 200 + "dose")


def test_json_lines_read_in_both_shapes_gzipped_too(read):
    records = [
        {"_id": "a", "title": "Abex", "text": "AIM: To test. INR: 2 was kept. RESULTS: It works."},
        {
            "id": "b",
            "title": "Bexol",
            "content": "Take 1 g.",
            "contents": "Bexol. Take 1 g.",
            "PMID": 7,
        },
        {"_id": "c", "title": "Only a title", "text": "", "PMID": 7},
    ]
    lines = "\n\n".join(map(json.dumps, records))
    beir, medrag, bare = read("c.jsonl.gz", gzip.compress(lines.encode()))
    assert [(b.path, b.text) for b in beir.blocks if b.kind is Kind.PARAGRAPH] == [
        (("AIM",), "To test. INR: 2 was kept."),
        (("RESULTS",), "It works."),
    ]
    assert (medrag.provenance.pmid, medrag.blocks[0].text) == ("7", "Take 1 g.")
    assert [block.text for block in bare.blocks] == ["Only a title"]
    assert [beir.record, medrag.record, bare.record] == ["a", "b", "c"]
    assert bare.provenance.pmid == ""


@pytest.mark.parametrize("padding", range(3))
def test_a_long_corpus_may_keep_its_first_accent_for_late(read, padding):
    for filler in ("x", "≥"):
        records = [{"text": " " * padding + filler * 1_100_000}, {"text": "5 µg"}]
        lines = "\n".join(json.dumps(record, ensure_ascii=False) for record in records)
        assert read("c.jsonl", lines)[1].blocks[0].text == "5 µg"


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        (
            "p.json",
            json.dumps({"resourceType": "Bundle"}, indent=2),
            "do not belong in the library",
        ),
        ("p.ndjson", '{"resourceType": "Patient"}', "do not belong in the library"),
        ("p.xml", '<Bundle xmlns="http://hl7.org/fhir"/>', "do not belong in the library"),
        ("c.jsonl", '{"text": "a"}\n{"text": ', "Line 2 is not a JSON record"),
        ("c.jsonl", '{"question": "a"}', "Line 1 has no title or text"),
        ("c.jsonl.gz", gzip.compress(b'{"text": "a"}\n' * 99)[:-20], "damaged"),
        ("a.txt", "", "empty"),
        ("a.md", " \n", "no text"),
        ("a.txt", bytes(range(256)) * 9, "not text"),
        ("a.docx", "plain words", "not what its name says"),
        ("a.zim", "plain words", "not a whole ZIM"),
        ("a.exe", "MZ", "does not read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "bytes",
)
def test_a_file_that_cannot_be_read_gives_its_reason(read, name, content, reason):
    with pytest.raises(ReadError, match=reason):
        read(name, content)
