import csv
from dataclasses import replace

import docx
import pymupdf
import pytest
from markdown_it import MarkdownIt

from vade import readers
from vade.document import Provenance
from vade.errors import VadeError
from vade.readers.printing import Flow, pdf_of
from vade.workspaces.reviews.exports import export
from vade.workspaces.reviews.records import Paper
from vade.workspaces.reviews.references import vancouver
from workspaces.reviews.exports import CURE, LATER, medline

MARKUP = "Veltramycin | *eGFR* <30 & <img src=x> [a](b)"
REFERENCE = (
    "Abara NB, Lindqvist P. Veltramycin for marsh fever. J Invent Med. 2018;12(3):335-9. "
    "doi:10.1000/vel.1. PMID: 1."
)


def words_of(path):
    if path.suffix == ".pdf":
        with pymupdf.open(path) as pdf:
            return " ".join(page.get_text(flags=0) for page in pdf)
    if path.suffix == ".docx":
        document = docx.Document(path)
        cells = [cell.text for row in document.tables[0].rows for cell in row.cells]
        return " ".join([*(paragraph.text for paragraph in document.paragraphs), *cells])
    tokens = MarkdownIt("commonmark").enable("table").parse(path.read_text("utf-8"))
    return " ".join(c.content for token in tokens for c in token.children or () if c.type == "text")


@pytest.mark.parametrize("name", ["r.pdf", "r.docx", "r.md"])
def test_a_report_has_the_table_the_flags_and_the_references_as_text(reviewer, tmp_path, name):
    reviewer.add(later_nbib=LATER + medline(8, MARKUP, CURE))
    export(reviewer.vade.library, reviewer.review(), tmp_path / name)
    text = " ".join(words_of(tmp_path / name).split())
    for expected in (
        "“Veltramycin reduces mortality in marsh fever.”",
        "“Deaths were fewer than with placebo (RR 0.71, 95% CI 0.58 to 0.87).”",
        "“240 children”",
        "Observational Study (the record’s publication type)",
        "Not stated",
        "NEWLY RETRACTED",
        "Retracted: [5]",
        REFERENCE,
        MARKUP,
    ):
        assert expected in text


def test_a_table_that_runs_on_has_its_heads_on_each_page_and_loses_no_row(reviewer, tmp_path):
    made = reviewer.review()
    export(reviewer.vade.library, replace(made, studies=made.studies * 12), tmp_path / "r.pdf")
    with pymupdf.open(tmp_path / "r.pdf") as pdf:
        pages = [page.get_text() for page in pdf]
    assert ["Population" in page for page in pages] == ["Level " in page for page in pages]
    assert "".join(pages).count("Level ") == 36 > max(page.count("Level ") for page in pages)


def test_a_spreadsheet_has_a_row_a_study_and_no_cell_that_is_a_formula(reviewer, tmp_path):
    results = 'RESULTS: Fever ≥38 °C, or "hot", changed by -1.2 (95% CI -2.0;-0.4) days. '
    reviewer.add(later_nbib=medline(8, "=HYPERLINK(1) veltramycin", results + CURE))
    export(reviewer.vade.library, reviewer.review(), path := tmp_path / "r.csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbfNumber,")
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = {row["PMID"]: row for row in csv.DictReader(file)}
    assert len(rows) == 4
    assert rows["1"]["Effect sizes"] == "RR 0.71, 95% CI 0.58 to 0.87"
    assert rows["1"]["Conclusion"] == "Veltramycin reduces mortality in marsh fever."
    assert "labels no conclusion" in rows["3"]["Notes"]
    assert rows["8"]["Title"] == "'=HYPERLINK(1) veltramycin"
    assert rows["8"]["Effect sizes"] == "'-1.2 (95% CI -2.0;'-0.4)"
    assert rows["8"]["Effect sizes in their sentences"].startswith('Fever ≥38 °C, or "hot",')


def test_vade_reads_its_own_ris_back(reviewer, tmp_path):
    reviewer.add(later_nbib=LATER)
    made, library = reviewer.review(), reviewer.vade.library
    export(library, made, tmp_path / "r.RIS")
    back = list(readers.read(tmp_path / "r.RIS", "r.ris"))
    assert [d.provenance for d in back] == [study.paper.about for study in made.studies]
    assert [list(d.blocks) for d in back] == [library.blocks(s.paper.id) for s in made.studies]


def test_an_export_that_cannot_be_written_says_why(reviewer, tmp_path):
    for path, why in (tmp_path / "r.txt", "End it in .pdf"), (tmp_path / "no/r.md", "missing"):
        with pytest.raises(VadeError, match=why):
            export(reviewer.vade.library, reviewer.review(), path)


ABOUT = Provenance("Is abex safe?", "The Abex Journal", ("Lee, Ann",), "2020-02")


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, "Lee A. Is abex safe? The Abex Journal. 2020."),
        ({"authors": ("Moss, M.E.", "Ng, AB", "Roy JP")}, "Moss ME, Ng AB, Roy JP. Is"),
        ({"authors": ("Jan van der Berg", "Li, Xiao-Yu")}, "van der Berg J, Li XY. Is"),
        ({"authors": ("Cole, John A Jr", "Abex Study Group")}, "Cole JA Jr, Abex Study Group. Is"),
        ({"authors": ("Lee, A",) * 7}, "Lee A, " * 6 + "et al. Is"),
        (
            {"short_journal": "Abex J.", "volume": "7", "page_range": "98–104"},
            "Abex J. 2020;7:98-104.",
        ),
        (
            {"volume": "7", "issue": "2", "page_range": "e15", "retracted": True},
            ";7(2):e15. Retracted.",
        ),
    ],
)
def test_a_reference_is_in_the_vancouver_style(changes, expected):
    assert expected in vancouver(Paper((), replace(ABOUT, **changes)))


def test_a_pdf_runs_over_numbered_pages_and_reads_no_file(tmp_path):
    pymupdf.Pixmap(pymupdf.csRGB, (0, 0, 4, 4)).save(tmp_path / "a.png")
    html = f'<img src="{tmp_path / "a.png"}">' + "<p>Zinc ≥ 5 µg</p>" * 90
    with pymupdf.open("pdf", pdf_of(Flow(html), landscape=True)) as pdf:
        text = "".join(page.get_text() for page in pdf)
        assert text.count("Zinc ≥ 5 µg") == 90
        assert f"2 / {len(pdf)}" in text
        assert pdf[0].rect.width > pdf[0].rect.height
        assert not pdf[0].get_images()
