"""How each kind of answer is set out."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from gui.driving import colours, marked, write_note
from vade.answer import formats
from vade.answer.answer import (
    Answer,
    Caution,
    CautionKind,
    Note,
    NoteKind,
    Sentence,
    Status,
    Withheld,
)
from vade.clinical.frame import Frame, Role, Slot
from vade.document import Kind, Location, Provenance
from vade.gui.ask.chips import wording
from vade.gui.quotes.picture import PictureView
from vade.gui.quotes.words import Words
from vade.search.quote import Highlight, Quote
from vade.search.section import Line, Section


@pytest.fixture
def quote(app):
    [entry] = app.vade.library.entries()
    text = "Give 400 mg once daily."
    source = entry.file, entry.sha256, None, entry.provenance
    where = {"page": 1, "path": ("Adults",), "reader": entry.reader}
    return Quote(text, "Adults", *source, Kind.PARAGRAPH, (Location(0, 0, 999),), **where)


def answer(*quotes, question="dose?", status=Status.ANSWERED, **parts):
    parts.setdefault("sections", tuple(Section.of(dict([one])) for one in enumerate(quotes)))
    return Answer(question, status, Frame(question), quotes, **parts)


def within(quote, lines, key, **parts):
    """An answer whose section has these lines, each a kind, a text, a depth and maybe heads."""
    made = [
        Line(kind, text, Location(n, 0, len(text)), *rest)
        for n, (kind, text, *rest) in enumerate(lines)
    ]
    quote = replace(quote, text=made[key].text, locations=(made[key].location,))
    return answer(quote, sections=(replace(Section.of({0: quote}), lines=tuple(made), **parts),))


def spot(view, text):
    """Where some words of the first section are in the window."""
    words = view.findChild(Words)
    return words.viewport().mapTo(
        view.window(), words.cursorRect(words.document().find(text)).center()
    )


def in_view(view, text):
    words = view.findChild(Words)
    return words.visibleRegion().contains(words.mapFrom(view.window(), spot(view, text)))


def place(widget):
    return widget.mapTo(widget.window(), QPoint())


def test_disagreeing_quotes_stand_as_equals_with_country_and_date(app, quote):
    one = replace(quote, provenance=Provenance("Label", date="2026-02", country="United States"))
    other = replace(quote, text="Give 300 mg. " * 12, provenance=Provenance("Guide"))
    note = Note(NoteKind.DISAGREEMENT, "400 mg or 300 mg.", (0, 1))
    left, right = app.show(answer(one, other, notes=(note,))).cards
    assert place(left).y() == place(right).y()
    assert abs(left.width() - right.width()) <= 1
    assert not app.source.isVisible(), "opening one source would favour it"
    assert "United States · 2026-02" in app.text(left)
    assert "Country not stated · undated" in app.text(right)


def test_the_sides_of_a_comparison_are_open_side_by_side(app, quote):
    view = app.show(answer(*(replace(quote, side=side) for side in ("alpha", "beta"))))
    left, right = view.cards
    assert place(left).y() == place(right).y() and place(left).x() < place(right).x()
    assert marked(left) == marked(right) == [quote.text]


def test_a_runner_up_is_folded_and_has_its_warning_above_its_words(app, quote):
    note = Note(NoteKind.RECOMMENDED_AGAINST, "The source advises against this.", (1,))
    first, second = app.show(answer(quote, quote, notes=(note,))).cards
    assert quote.text in app.text(first) and quote.text not in app.text(second)
    app.click(second.fold)
    assert note.text not in app.text(first)
    heights = {part.text(): place(part).y() for part in second.findChildren(QLabel)}
    assert heights[note.text] < place(second.body).y()


def test_a_list_keeps_its_depth_and_can_be_selected_and_copied(app, quote):
    lines = [(Kind.HEADING, "Severe"), (Kind.ITEM, "Admit.", 1), (Kind.ITEM, "Unless", 2)]
    view = app.show(within(quote, lines, 1))
    assert marked(view) == ["Admit."]
    assert spot(view, "Severe").x() < spot(view, "Admit.").x() < spot(view, "Unless").x()
    view.findChild(Words).setFocus()
    app.press("Ctrl+A")
    app.press("Ctrl+C")
    copied = QApplication.clipboard().text()
    assert quote.reference in copied and copied.rstrip().endswith("  • Admit.\n    • Unless")


def test_a_long_section_folds_from_the_top_but_keeps_caption_heads_and_footnotes(app, quote):
    rows = [(Kind.ROW, f"band {n}. | {n}0 mg", 1, ("Weight", "Dose")) for n in range(40)]
    view = app.show(within(quote, [(Kind.CAPTION, "Table 2"), *rows], 36, notes=("* With food.",)))
    assert marked(view) == ["band 35.", "350 mg"]
    assert all(in_view(view, words) for words in ("Table 2", "Weight", "band 34.", "350 mg"))
    assert "band 0." not in app.text(view) and "* With food." in app.text(view)
    app.click("The table has more rows above: show all")
    assert "band 0." in app.text(view)


def test_how_often_is_never_folded_away_from_a_marked_row(app, quote):
    other = [(Kind.HEADING, "Zinc"), (Kind.ITEM, "Give twice daily.", 1)]
    lead = [(Kind.HEADING, "Iron"), (Kind.ITEM, "Give three times daily for 5 days.", 1)]
    rows = [(Kind.ROW, f"band {n}. | {n}0 mg", 1, ("Weight", "Dose")) for n in range(40)]
    view = app.show(within(quote, [*other, *lead, *rows], 39))
    assert in_view(view, "three times daily for 5 days") and in_view(view, "350 mg")
    assert "band 0." not in app.text(view) and "twice daily" not in app.text(view)


@pytest.mark.parametrize("warned", [False, True])
def test_a_long_question_scrolls_away_for_the_key_line_but_a_warning_never_does(app, quote, warned):
    notes = (Note(NoteKind.HIGH_RISK, "Not in pregnancy. " * 250, grave=True),) * warned
    view = app.show(answer(quote, question="A long story. " * 100, notes=notes))
    assert in_view(view, "400 mg") != warned
    assert all(place(w).y() >= 0 for w in view.findChildren(QLabel) if "pregnancy" in w.text())


def test_a_section_that_is_cut_opens_where_it_was_cut(app, quote):
    marks = tuple(Highlight(page, (60, 300, 200, 312)) for page in (1, 2, 3))
    key = replace(quote, page=2, highlights=marks[1:2], path=("Adults", "If pregnant"))
    cut = {"begins_earlier": True, "goes_on": True, "highlights": marks, "path": ("Adults",)}
    view = app.show(within(key, [(Kind.PARAGRAPH, "Halve it.")], 0, **cut))
    assert "The marked line is under: If pregnant" in app.text(view)
    pages = [app.source.tools.page_number.value()]
    for link in "Goes on: open there", "Begins earlier: open there":
        app.click(link)
        pages.append(app.source.tools.page_number.value())
    assert pages == [2, 3, 1]
    assert tuple(app.source.pages.highlights) == key.highlights


def test_a_table_too_wide_for_the_card_keeps_each_cell_beside_its_head(app, quote):
    heads = tuple(f"Weightband{n}" for n in range(9))
    cells = " | ".join(f"{n} tablets" for n in range(9))
    view = app.show(answer(replace(quote, kind=Kind.ROW, text=cells, heads=heads)))
    for n, head in enumerate(heads):
        assert spot(view, head).y() == pytest.approx(spot(view, f"{n} tablets").y(), abs=3)


def test_heads_that_do_not_match_the_cells_are_never_paired_with_them(app, quote):
    view = app.show(answer(replace(quote, kind=Kind.ROW, text="5 | 60", heads=("A", "B", "C"))))
    assert view.findChild(Words).document().find("A | B | C").currentTable() is None
    assert "A | B | C" in app.text(view)


@pytest.mark.parametrize("ocr", [False, True])
def test_a_figure_or_a_scan_is_the_pages_picture_with_the_key_line_marked(app, quote, ocr):
    whole, line = Highlight(1, (60, 60, 460, 160)), Highlight(1, (260, 110, 360, 130))
    lines = [(Kind.FIGURE, text, 0, (), None if ocr else whole) for text in ("YES", "Refer.")]
    key = replace(quote, ocr=ocr, highlights=(line,))
    view = app.show(within(key, lines, 1, highlights=(whole,)))
    assert ("OCR" in app.text(view)) == ocr
    assert marked(view) == ["Refer."] and "YES" not in app.text(view)
    picture = view.findChild(PictureView)
    [mark] = picture.marks
    assert (mark.x(), mark.y()) == pytest.approx((0.5, 0.5), abs=0.02)
    seen = colours(picture.grab().toImage(), picture.rect().toRectF())
    assert app.window.desk.theme.colour("mark").name() in seen


def test_no_sure_answer_gives_its_reason_and_open_sections_with_nothing_marked(app, quote):
    near = replace(quote, highlights=(Highlight(1, (60, 60, 200, 72)),))
    why = Note(NoteKind.MISSING, "No passage covers the whole question.")
    view = app.show(answer(near, near, status=Status.NOT_FOUND, notes=(why,)))
    assert f"No sure answer\n{why.text}" in app.text(view) and "nothing on" not in app.text()
    assert app.text(view).count(quote.text) == 2 and not marked(view)
    app.press("Alt+1")
    assert app.source.pages.extent and not app.source.pages.highlights


def test_a_source_without_pages_shows_the_section_faintly_round_the_key_line(empty, tmp_path):
    text = "## Storage\n\nKeep zolamide below 25 degrees.\n\nThrow away broken vials."
    empty.drop(write_note(tmp_path / "notes", "a.md", "Zolamide", text))
    empty.ask("Below what temperature do I keep zolamide?")
    shown = empty.source.reading.extraSelections()
    inks = {one.cursor.selectedText(): one.format.background().color() for one in shown}
    colour = empty.window.desk.theme.colour
    assert inks["Keep zolamide below 25 degrees."] == colour("mark")
    assert inks["Throw away broken vials."] == colour("extent")


def test_a_citation_opens_its_quote_and_withheld_words_are_never_shown(app, quote):
    view = app.show(
        answer(
            quote,
            replace(quote, page=3),
            sentences=(Sentence("Adults take 400 mg.", (1,)),),
            withheld=(Withheld("Give 4000 mg hourly.", "A number is not in the quote."),),
        )
    )
    app.click(view.written.citations[0])
    assert app.source.tools.page_number.value() == 3
    assert "A number is not" not in app.text()
    app.click(view.written.why)
    assert "A number is not" in app.text()
    assert "hourly" not in app.text()


@pytest.mark.parametrize("sentences", [1, 4])
def test_the_written_answer_arrives_above_the_section_without_moving_it(app, quote, sentences):
    found = answer(quote)
    app.page.consultation.reset(found)
    app.page.consultation.writing = True
    app.page.show_answer(found)
    app.settle()
    view, before = app.page.view, spot(app.page.view, "400 mg")
    assert place(view.chips).y() > 0
    view.follow(replace(found, sentences=(Sentence("Adults take 400 mg.", (0,)),) * sentences))
    app.settle()
    assert spot(view, "400 mg") == before
    assert place(view.written).y() < before.y() and len(view.written.citations) == sentences


def test_no_empty_box_is_left_where_nothing_was_written(app, quote):
    view = app.show(found := answer(quote))
    view.follow(found, writing=True)
    assert view.written.isVisible()
    view.follow(found)
    assert not view.written.isVisible()


def test_a_written_answer_repeats_the_warning_on_a_source_that_is_in_the_bin(app, quote):
    view = app.show(answer(quote, sentences=(Sentence("Adults take 400 mg.", (0,)),)))
    app.click(app.select(0).remove)
    app.window.go("Ask")
    assert "in the bin" in app.text(view.written)


def test_a_calculation_below_a_long_section_is_pointed_to_and_a_grave_one_is_above(app, quote):
    long = within(quote, [(Kind.ITEM, f"Step {n}.") for n in range(50)], 0)
    note = Note(NoteKind.CALCULATED, "Calculated:\n3 mg/kg × 14 kg = 42 mg", (0,))
    view = app.show(replace(long, notes=(note,)))
    assert view.beneath.visibleRegion().isEmpty()
    app.click("Calculation ↓")
    assert not view.beneath.visibleRegion().isEmpty()
    assert not app.page.foot.composer.below.isVisible()
    view = app.show(replace(long, notes=(replace(note, grave=True),)))
    [total] = [part for part in view.findChildren(QLabel) if "42 mg" in part.text()]
    assert place(total).y() < spot(view, "Step 0.").y()


def test_a_failed_writer_is_reported(app, quote):
    view = app.show(answer(quote, notes=(Note(NoteKind.WRITER, "It ran out of memory."),)))
    assert "It ran out of memory." in app.text(view.written)


def test_markup_stays_text_and_a_long_word_does_not_widen_the_window(app, quote):
    text = "<b>eGFR</b> <30 or K >5.5 & <img src=x> " + "x" * 300
    hostile = replace(quote, text=text, path=(text, text), provenance=Provenance(text))
    slots = (Slot(Role.TERM, "D&C"),)
    notes = (Note(NoteKind.OLD_SOURCE, text, (0,)),)
    view = app.show(
        replace(answer(hostile, question=text, notes=notes), frame=Frame(text, slots=slots))
    )
    assert {
        part.textFormat() for part in app.window.findChildren(QLabel) if "<" in part.text()
    } == {Qt.TextFormat.PlainText}
    assert marked(view) == [text]
    assert not [part for part in app.window.findChildren(QWidget) if "<img" in part.toolTip()]
    assert all(part.shortcut().isEmpty() for part in view.findChildren(QAbstractButton))
    assert place(view).x() + view.width() <= place(app.source).x()
    assert app.window.width() == 1366


@pytest.mark.parametrize(
    ("slot", "shown"),
    [
        (Slot(Role.VALUE, "17 kg", "17kg"), "17 kg"),
        (Slot(Role.DRUG, "furosemide", "Lasix"), "furosemide (“Lasix”)"),
        (
            Slot(Role.DRUG, "warfarin", "warfrin", corrected=True),
            "warfarin (corrected from “warfrin”)",
        ),
        (Slot(Role.POPULATION, "pregnant", "not pregnant", negated=True), "not pregnant"),
        (Slot(Role.VALUE, "17 kg", "17kg", inherited=True), "17 kg (from last question)"),
    ],
)
def test_a_chip_says_how_its_words_came_to_be_read(slot, shown):
    assert wording(slot) == shown


@pytest.mark.parametrize("saved_without_sections", [False, True])
def test_a_dose_table_without_a_weight_is_whole_with_no_row_marked(app, saved_without_sections):
    found = app.vade.find("veltramycin dose")
    assert NoteKind.NEEDS_VALUE in [note.kind for note in found.notes]
    if saved_without_sections:
        found = app.vade.answers.current(formats.loads(formats.dumps(replace(found, sections=()))))
    [card] = (view := app.show(found)).sections
    assert app.text(card).count("Body weight (kg)") == 1 and "15 to < 25" in app.text(card)
    assert not marked(view) and not app.source.pages.highlights
    menus = [b for b in card.findChildren(QAbstractButton) if b.isVisible() and b.menu()]
    [keep] = [b for b in menus if b.accessibleName().startswith("Bookmark")]
    rows = [action.menu() for action in keep.menu().actions() if action.menu()]
    rows[1].actions()[0].trigger()
    app.settle()
    assert app.window.desk.study.bookmarks.on(found.quotes[1])


def test_every_warning_stands_above_the_words_and_other_notes_below(app, quote):
    kinds = NoteKind.OLD_SOURCE, NoteKind.RECOMMENDED_AGAINST, NoteKind.IMPLAUSIBLE
    view = app.show(answer(quote, notes=tuple(Note(kind, kind, (0,)) for kind in kinds)))
    heights = {part.text(): place(part).y() for part in view.findChildren(QLabel)}
    old, against, implausible = (heights[kind] for kind in kinds)
    assert implausible < against < spot(view, "400 mg").y() < old


def test_a_caution_stands_between_the_answer_and_the_runners_up_and_opens(app, quote):
    warning = replace(quote, text="Not in pregnancy.", page=3)
    caution = Caution(CautionKind.CONTRAINDICATION, "zolamide", warning, "pregnancy")
    view = app.show(answer(quote, quote, cautions=(caution,)))
    [card] = view.cautions
    assert place(view.cards[0]).y() < place(card).y() < place(view.cards[1]).y()
    assert "Contraindication · zolamide · pregnancy" in app.text(card)
    app.click(card.citation)
    assert app.source.tools.page_number.value() == 3
