"""Answers as PDFs and as the clipboard gets them."""

from dataclasses import replace
from io import BytesIO

import lxml.html
import pymupdf
import pytest
from PIL import Image

from vade import Vade, sample
from vade.answer.answer import Note, NoteKind, Status
from vade.answer.paper.answers import of_answer, of_section
from vade.answer.paper.printout import Extract, Part, Printout
from vade.document import Kind, Location
from vade.errors import Cancelled, VadeError
from vade.progress import Watch
from vade.search.section import Line

HEADS = "Weight band", "Daily dose"


@pytest.fixture(scope="module")
def answer(vade):
    return vade.find(sample.QUESTION)


def sheets(vade, printout):
    with pymupdf.open("pdf", vade.paper.pdf(printout, Watch())) as pdf:
        return [" ".join(page.get_text(flags=pymupdf.TEXT_MEDIABOX_CLIP).split()) for page in pdf]


def holding(answer, *texts, heads=HEADS, title="dose?", **changes):
    """A printout of one section with these lines. Those with a bar are rows."""
    lines = tuple(
        Line(Kind.ROW, text, Location(n, 0, len(text)), heads=heads)
        if " | " in text
        else Line(Kind.PARAGRAPH, text, Location(n, 0, len(text)))
        for n, text in enumerate(texts)
    )
    section = replace(answer.sections[0], lines=lines, highlights=(), **changes)
    return Printout(title, (Part(extracts=(Extract(section),)),))


def test_an_answer_has_its_question_case_citation_notes_and_marked_page(vade, answer):
    sum_ = Note(NoteKind.CALCULATED, "Calculated:\n3 mg/kg × 14 kg = 42 mg", (0,))
    printout = of_answer(replace(answer, notes=(sum_,)), ["14 kg", "not pregnant"])
    with pymupdf.open("pdf", vade.paper.pdf(printout, Watch())) as pdf:
        text = " ".join(word[4] for page in pdf for word in page.get_text("words", flags=0))
        spans = [
            s
            for b in pdf[0].get_text("dict", flags=0)["blocks"]
            for n in b.get("lines", ())
            for s in n["spans"]
        ]
        picture = Image.open(BytesIO(pdf.extract_image(pdf[-1].get_images()[0][0])["image"]))
    key = answer.quotes[0]
    for said in answer.question, "Case: 14 kg, not pregnant", key.reference, "14 kg = 42 mg":
        assert said in text
    bold = " ".join(span["text"] for span in spans if span["flags"] & pymupdf.TEXT_FONT_BOLD)
    assert set(key.text.replace("|", "").split()) <= set(bold.split())
    colours = picture.convert("RGB").getcolors(1 << 24)
    assert sum(n for n, (red, green, blue) in colours if min(red, green) > 220 > 130 > blue) > 500


def test_every_sheet_and_a_lone_section_say_that_there_is_no_sure_answer(vade, answer):
    unsure = replace(answer, status=Status.NOT_FOUND)
    printed = sheets(vade, of_section(unsure, 0))
    assert len(printed) > 1 and all("No sure answer" in sheet for sheet in printed)
    copied = vade.paper.copy(of_answer(unsure)).text
    assert "these are not an answer" in copied and "[[" not in copied and "marked" not in copied


def test_a_long_table_keeps_every_row_and_repeats_its_heads_and_warning(vade, answer):
    rows = [f"band{n}x | dose{n}x" for n in range(90)]
    printed = sheets(vade, holding(answer, *rows, ocr=True))
    assert len(printed) > 2
    assert all("Weight band Daily dose" in sheet and "(OCR)" in sheet for sheet in printed)
    assert all(" ".join(printed).count(row.replace(" | ", " ")) == 1 for row in rows)


def test_no_sheet_has_a_dose_without_the_part_that_it_is_in(vade, answer):
    extracts = holding(answer, "Give 500 mg.", "With food.").parts[0].extracts * 30
    printed = sheets(vade, Printout("amoxicillin", (Part("Adult dose", extracts),)))
    assert len(printed) > 1 and all("Adult dose" in sheet for sheet in printed)


def test_a_table_too_wide_for_the_sheet_cuts_no_number(vade, answer):
    heads, cells = zip(*((f"Head{n}", f"{n}000000mg/kg") for n in range(1, 17)), strict=True)
    text = " ".join(sheets(vade, holding(answer, " | ".join(cells), heads=heads)))
    assert all(f"{head} {cell}" in text for head, cell in zip(heads, cells, strict=True))


def test_any_script_and_anything_like_markup_stay_text(vade, answer):
    lines = "<b>eGFR <30</b> <img src=x> {{7*7}} &amp;", "Доза ≥ 5 µg", "剂量"
    printout = holding(answer, *lines, title="<h1>nul\0 half\udcff")
    text, copied = " ".join(sheets(vade, printout)), vade.paper.copy(printout)
    for shown in text, copied.text, lxml.html.fromstring(copied.html).text_content():
        assert all(line in shown for line in (*lines, "<h1>nul"))


def test_what_became_of_a_source_after_it_was_shown_is_printed(tmp_path, answer):
    with Vade(tmp_path / "another", tmp_path / "models") as another:
        text = " ".join(sheets(another, of_answer(answer)))
    assert "has been erased" in text and "could not be drawn" in text


def test_a_copy_keeps_a_table_and_no_cell_is_a_formula(vade, answer):
    copied = vade.paper.copy(holding(answer, "=1+1", "5-14 kg | -", '@A1 | "=2+2"', "a\tb | +2 ml"))
    rows = ["Weight band\tDaily dose", "5-14 kg\t-", "'@A1\t'\"=2+2\"", "a b\t'+2 ml"]
    assert "\n".join(["'=1+1", *rows]) in copied.text
    [table] = lxml.html.fromstring(copied.html).iter("table")
    cells = [[cell.text_content() for cell in row] for row in table.iter("tr")]
    assert cells[:3] == [list(HEADS), ["5-14 kg", "-"], ["\u200b@A1", '\u200b"=2+2"']]


def test_stopping_leaves_the_earlier_file_and_nothing_else(vade, answer, tmp_path):
    (file := tmp_path / "answer.pdf").write_bytes(b"earlier")
    watch = Watch(lambda _: watch.stop.set())
    with pytest.raises(Cancelled):
        vade.paper.save(of_answer(answer), file, watch)
    assert file.read_bytes() == b"earlier" and list(tmp_path.iterdir()) == [file]


def test_unasked_only_a_pdf_of_vades_own_is_replaced(vade, answer, tmp_path):
    printout = holding(answer, "Rest.")
    sample.write_handbook(guideline := tmp_path / "guideline.pdf")
    for file, why in (guideline, "no PDF that Vade made"), (tmp_path / "a.txt", r"in \.pdf"):
        with pytest.raises(VadeError, match=why):
            vade.paper.save(printout, file, Watch(), chosen=False)
    for _ in range(2):
        vade.paper.save(printout, tmp_path / "own.PDF", Watch(), chosen=False)
    assert (tmp_path / "own.PDF").read_bytes().startswith(b"%PDF")
