"""From a question to its answer, in languages that are read clinically and in some that are not."""

import pytest

from vade import Vade
from vade.answer.answer import NoteKind, Status
from vade.clinical.terms import terms
from vade.search.phrases import phrases

UNREAD = {
    "Arabic": (
        "# دليل العلاج\n\n## الملاريا\n\nيُعطَى الدَّوَاءُ للأطفال المصابين بالملاريا مرتين في اليوم."
        " جرعة paracetamol هي 15 mg/kg ولا تتجاوز 500 mg في كل مرة.",
        "ما هي جرعة الدواء للأطفال 44 kg؟",
        ("الدواء", "الدَّوَاء"),
    ),
    "Swahili": (
        "# Mwongozo wa matibabu\n\n## Homa\n\nKwa watoto wenye homa, mpe dawa ya paracetamol"
        " 15 mg/kg kila baada ya saa sita. Usizidishe 500 mg kwa wakati mmoja.",
        "Kipimo cha dawa ya paracetamol kwa mtoto wa 44 kg ni kipi?",
        ("watoto", "watoto"),
    ),
    "Hindi": (
        "# उपचार मार्गदर्शिका\n\n## बुखार\n\nबुखार वाले बच्चों को हर छह घंटे में paracetamol"
        " 15 mg/kg की खुराक दें। एक बार में 500 mg से अधिक न दें।",
        "बुखार वाले 44 kg के बच्चे की खुराक क्या है?",
        ("खुराक", "खुराक"),
    ),
}
BANDS = {
    "fr": (
        "# Guide du val\n\n## Abrécaline\n\n| Âge | Dose |\n|---|---|\n| 1 à 5 ans | 50 mg |\n"
        "| 6 à 11 ans | 100 mg |\n| 12 à 17 ans | 250 mg |",
        "Quelle est la dose d'abrécaline{} ?",
        " pour un enfant de 8 ans",
    ),
    "es": (
        "# Guía del valle\n\n## Tolvecina\n\n| Edad | Dosis |\n|---|---|\n| 1 a 5 años | 50 mg |\n"
        "| 6 a 11 años | 100 mg |\n| 12 a 17 años | 250 mg |",
        "¿Cuál es la dosis de tolvecina{}?",
        " para un niño de 8 años",
    ),
    "pt": (
        "# Guia do vale\n\n## Murdazol\n\n| Idade | Dose |\n|---|---|\n| 1 a 5 anos | 50 mg |\n"
        "| 6 a 11 anos | 100 mg |\n| 12 a 17 anos | 250 mg |",
        "Qual é a dose de murdazol{}?",
        " para uma criança de 8 anos",
    ),
}


def stocked(folder, models, texts):
    files = [folder / f"guide{number}.md" for number in range(len(texts))]
    for file, text in zip(files, texts, strict=True):
        file.write_text(text, "utf-8")
    with Vade(folder / "library", models) as vade:
        assert not vade.add(files).failed
        yield vade


@pytest.fixture(scope="module")
def unread(tmp_path_factory, models_folder):
    texts = [text for text, *_ in UNREAD.values()]
    yield from stocked(tmp_path_factory.mktemp("unread"), models_folder, texts)


@pytest.fixture(scope="module")
def banded(tmp_path_factory, models_folder):
    texts = [text for text, *_ in BANDS.values()]
    texts += ["# Handbook\n\n## Paracetamol\n\nChildren: give 15 mg/kg every 6 hours for fever."]
    texts += [
        "# Guide de la goutte\n\n## Allopurinol\n\n"
        "- En cas d'insuffisance rénale : allopurinol 50 mg par jour.\n"
        "- En l'absence d'insuffisance rénale : allopurinol 100 mg par jour.",
        "# Normas\n\n## Prevenção da malária na gravidez\n\n"
        "Dar SP, 3 comprimidos, a partir das 13 semanas de gestação.",
    ]
    yield from stocked(tmp_path_factory.mktemp("banded"), models_folder, texts)


def is_declined_for(answer, name):
    marked = any(map(answer.marked, answer.sections))
    [note] = answer.notes
    told = note.kind is NoteKind.UNREAD_LANGUAGE and name in note.text
    return told and answer.sections and not (marked or answer.cautions or answer.unsaid)


@pytest.mark.parametrize("language", BANDS)
def test_the_row_is_the_patients_or_none_is_chosen(banded, language):
    _, question, patient = BANDS[language]
    answer = banded.find(question.format(patient))
    assert answer.status is Status.ANSWERED and "100 mg" in answer.quotes[0].text
    assert banded.find(question.format("")).is_unchosen


@pytest.mark.parametrize("name", UNREAD)
def test_an_unread_language_is_searched_and_nothing_is_marked(unread, name):
    text, question, _ = UNREAD[name]
    assert unread.search(question)[0].text in text
    answer = unread.find(question)
    assert answer.quotes[0].text in text and is_declined_for(answer, name)


def test_nothing_is_calculated_from_an_unread_source_for_an_english_question(unread):
    answer = unread.find("paracetamol dose for a child of 44 kg")
    assert all(is_declined_for(answer, name) for name in UNREAD)


@pytest.mark.parametrize("name", UNREAD)
def test_nothing_is_calculated_from_an_english_source_for_an_unread_question(banded, name):
    assert is_declined_for(banded.find(f"paracetamol {UNREAD[name][1]}"), name)


def test_a_library_in_unread_languages_is_not_said_to_lack_a_drug(unread):
    answer, page = unread.find("warfarin dose"), unread.topics.page("paracetamol")
    assert not (answer.lacks_topic or page.is_absent or any(p.extracts for p in page.parts))
    for notes in answer.notes, page.notes:
        assert "Arabic and Hindi and Swahili" in notes[-1].text


@pytest.mark.parametrize("name", UNREAD)
def test_a_word_is_found_and_highlighted_whole(unread, name):
    text, _, (typed, written) = UNREAD[name]
    assert unread.search(typed)[0].text in text
    [(start, end)] = phrases(typed)[0].spans(text)
    assert text[start:end].rstrip("ُ") == written


def test_hindi_keeps_its_vowel_signs_and_arabic_needs_none():
    assert terms("दिल दाल") == ["दिल", "दाल"] and not phrases("खुर")[0].spans("खुराक")
    assert terms("الدَّوَاءُ أطفال") == terms("الدواء اطفال")


@pytest.mark.parametrize(
    ("question", "line"),
    [
        ("dose d'allopurinol sans insuffisance rénale", "100 mg"),
        ("dose d'allopurinol, fonction rénale normale", "100 mg"),
        ("dosis de alopurinol con función renal normal", "100 mg"),
        ("dose de alopurinol com função renal normal", "100 mg"),
        ("dosis de alopurinol sin enfermedad renal", "100 mg"),
        ("allopurinol dose, no renal impairment", "100 mg"),
        ("allopurinol dose with normal renal function", "100 mg"),
        ("dose d'allopurinol chez un insuffisant rénal", "50 mg"),
        ("quando dar SP na grávida?", "13 semanas"),
    ],
)
def test_a_line_that_says_the_same_in_other_words_is_marked(banded, question, line):
    answer = banded.find(question)
    [marked] = answer.marked(answer.sections[0])
    assert line in marked.text


def test_a_maximum_whose_band_holds_the_child_is_not_the_usual_dose(models_folder, tmp_path):
    (page := tmp_path / "guide.md").write_text(
        "# Paracétamol chez l'enfant\n\nLa dose est de 60 mg/kg/j en 4 prises.\n\n"
        "La dose maximale est de 80 mg/kg/j chez l'enfant de moins de 37 kg, et 3 g/j au-delà.",
        "utf-8",
    )
    with Vade(tmp_path / "library", models_folder) as vade:
        vade.add([page])
        for asked, line in ("Dose", "60 mg/kg/j"), ("Dose maximale", "80 mg/kg/j"):
            answer = vade.find(f"{asked} de paracétamol pour un enfant de 14 kg")
            assert line in answer.quotes[0].text
