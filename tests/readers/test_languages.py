"""Documents in French, Spanish and Portuguese, and in scripts that are printed in another order."""

from types import SimpleNamespace

import pymupdf
import pytest

from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.abbreviations import defined
from vade.clinical.vocabulary.glossary import drug_abbreviations
from vade.document import Caveat, Kind, Role, SourceType
from vade.library.editions.imprint import imprint
from vade.readers import screening

SAID = {
    "fr": SimpleNamespace(
        prose="Les patients sont revus chaque mois au dispensaire jusqu'à la fin de la fièvre.",
        contents="Sommaire",
        guidance="Conduite à tenir",
        references="Références bibliographiques",
        caption="Tableau n° 2 : Doses usuelles",
        heads=("Médicament", "3 à 5 kg", "6 à 9 kg"),
        child="Enfant : 125 mg par jour",
        adult="Adulte : 500 mg par jour",
        fields="Version : 2\nDate : 2021",
        titles=("Pédiatrie", "Diarrhée", "Toux"),
        cover="Guide clinique du paludisme\nMINISTERE DE LA SANTE PUBLIQUE\nRépublique du Tchad\n"
        "Troisième édition\nMise à jour : 1er août 2020",
        country="Chad",
        warnings=("DOCUMENT DE TRAVAIL", "Ce document a été retiré.", "USAGE VÉTÉRINAIRE"),
        printed="Ce document est périmé une fois imprimé.",
        term=("une", "électrocardiographie", "ECG"),
        key="éthambutol (EMB)",
        record="Nom de la patiente : Awa Diallo\nDDN : 03/04/1981",
        form="Nom de la patiente : ________\nDDN : __/__/____",
        scan="Fièvre du bébé : arrêter dès que ça va, à l'hôpital",
    ),
    "es": SimpleNamespace(
        prose="Los pacientes se controlan cada mes en el centro hasta que la fiebre haya cedido.",
        contents="Índice",
        guidance="Recomendaciones",
        references="Bibliografía",
        caption="Cuadro 2. Dosis habituales",
        heads=("Fármaco", "3 a 5 kg", "6 a 9 kg"),
        child="Niños: 125 mg al día",
        adult="Adultos: 500 mg al día",
        fields="Versión: 2\nFecha: 2021",
        titles=("Pediatría", "Diarrea", "Tos"),
        cover="Guía clínica de la malaria\nMinisterio de Salud\nRepública del Perú\n"
        "3.ª edición\nActualizado el 1 de agosto de 2020",
        country="Peru",
        warnings=("BORRADOR", "Esta guía ha sido derogada.", "USO VETERINARIO"),
        printed="Este documento es obsoleto una vez impreso.",
        term=("la", "infección del tracto urinario", "ITU"),
        key="etambutol (EMB)",
        record="Apellido y nombre: Quispe Rosa\nDNI: 30123456",
        form="Apellido y nombre: ________\nDNI: ________",
        scan="¿Cuándo tratar al niño? Según el día y la antigüedad",
    ),
    "pt": SimpleNamespace(
        prose="Os pacientes são reavaliados todos os meses na unidade até que a febre não volte.",
        contents="Sumário",
        guidance="Condutas",
        references="Referências",
        caption="Quadro 2 - Doses habituais",
        heads=("Medicamento", "3 a 5 kg", "6 a 9 kg"),
        child="Crianças: 125 mg por dia",
        adult="Gestantes: 500 mg por dia",
        fields="Versão: 2\nEmissão: 2021",
        titles=("Pediatria", "Diarreia", "Tosse"),
        cover="Protocolo clínico da malária\nMinistério da Saúde\nRepública de Moçambique\n"
        "3ª edição\nAtualizado em 1º de agosto de 2020",
        country="Mozambique",
        warnings=("VERSÃO PRELIMINAR", "Esta norma foi revogada.", "USO VETERINÁRIO"),
        printed="Este documento fica obsoleto quando impresso.",
        term=("na", "Atenção Primária à Saúde", "APS"),
        key="etambutol (EMB)",
        record="Nome da gestante: Maria Souza\nCPF: 123456789-00",
        form="Nome da gestante: ________\nCPF: ________",
        scan="Não há contraindicações após três doses na saúde",
    ),
}


@pytest.fixture(params=SAID)
def said(request):
    return SimpleNamespace(language=request.param, **vars(SAID[request.param]))


def write(page, x, y, text, size=9, font="helv"):
    page.insert_text((x, y), text, fontname=font, fontsize=size, lineheight=1.3)


def by_text(read, pdf):
    return {block.text: block for block in read("a.pdf", pdf.tobytes())[0].blocks}


def test_headings_give_roles_and_apparatus(said, blocks):
    sections = (said.contents, "Malaria 3"), (said.guidance, said.prose), (said.references, "OMS.")
    found = blocks("a.md", "".join(f"## {head}\n\n{text}\n\n" for head, text in sections))
    assert [found[text].apparatus for _, text in sections] == [True, False, True]
    assert found[said.prose].role is Role.GUIDANCE


def test_a_table_has_its_caption_and_a_row_for_each_band(said, blocks):
    heads = "".join(f"<td>{head}" for head in said.heads)
    table = f"<table><tr>{heads}<tr><td>Zorbine<td>2,5 mg<td>5 mg</table>"
    found = blocks("a.html", f"<meta charset=utf-8><p>{said.prose}<p>{said.caption}</p>{table}")
    assert found[f"Zorbine | {said.heads[1]} | 2,5 mg"].path == (said.caption,)
    assert f"Zorbine | {said.heads[2]} | 5 mg" in found


def test_each_patients_line_stands_alone_under_its_drug(said, read):
    pdf = pymupdf.open()
    write(pdf.new_page(), 60, 200, f"{said.prose}\n\nZorbine\n{said.child}\n{said.adult}")
    found = by_text(read, pdf)
    assert found[said.child].path == found[said.adult].path == ("Zorbine",)


def test_a_title_block_heads_its_protocol_once(said, read):
    pdf = pymupdf.open()
    group, first, second = said.titles
    for title, dose in (first, 1), (first, 2), (second, 3):
        page = pdf.new_page()
        for box in (60, 40, 350, 60), (60, 60, 350, 90), (350, 40, 500, 90):
            page.draw_rect(box, width=0.5)
        write(page, 70, 54, group)
        write(page, 70, 82, title, 16, "hebo")
        write(page, 360, 60, said.fields)
        write(page, 60, 200, f"{said.prose}\n\nZorbine {dose} mg.")
    found = by_text(read, pdf)
    paths = [found[f"Zorbine {dose} mg."].path for dose in (1, 2, 3)]
    assert paths == [(group, first), (group, first), (group, second)]
    assert not any(block.kind is Kind.ROW for block in found.values())


def test_text_that_resumes_after_references_can_answer(said, read):
    pdf = pymupdf.open()
    page = pdf.new_page()
    write(page, 60, 110, said.titles[1], 20, "hebo")
    write(page, 60, 150, "\n".join([said.prose] * 3))
    write(page, 60, 220, said.references, 13, "hebo")
    write(page, 60, 245, "[1] Diallo A. Paludisme. Dakar, 2019.")
    write(page, 60, 300, "R2 Zorbine 900 mg.", font="hebo")
    write(page, 60, 330, said.prose)
    found = by_text(read, pdf)
    assert found["[1] Diallo A. Paludisme. Dakar, 2019."].apparatus
    assert not found["R2 Zorbine 900 mg."].apparatus


@pytest.mark.parametrize(
    ("language", "lines", "joined"),
    [
        ("es", "Zorbina 5 mg.\no tarvina 2 mg", "o tarvina 2 mg"),
        ("pt", "Para quem o recomenda em casa, recomenda-\nse repouso.", "recomenda-se repouso"),
        ("pt", "Para quem fica em casa, deve-\n-se dar repouso.", "deve-se dar"),
        ("fr", "Il faut des soins attentifs, pré-\net postopératoires.", "pré- et post"),
    ],
)
def test_a_lines_end_loses_no_word_or_hyphen(language, lines, joined, read):
    pdf = pymupdf.open()
    write(pdf.new_page(), 60, 200, f"{SAID[language].prose}\n\n{lines}")
    assert joined in " ".join(by_text(read, pdf))


def test_a_cover_gives_kind_country_date_and_edition(said, read):
    title, *lines = said.cover.split("\n")
    (document,) = read("a.md", "\n\n".join([f"# {title}", *lines, said.prose]))
    about = document.provenance
    assert (about.language, about.source_type) == (said.language, SourceType.GUIDELINE)
    assert (about.country, about.date) == (said.country, "2020-08-01")
    assert imprint(about, "a.md", document.blocks).number == (3,)


def test_a_draft_a_withdrawal_and_veterinary_use_are_marked(said, read):
    lines = *said.warnings, said.printed
    found = [read("a.txt", f"{line}\n\n{said.prose}")[0].provenance.caveat for line in lines]
    assert found == [Caveat.DRAFT, Caveat.WITHDRAWN, Caveat.VETERINARY, None]


def test_a_documents_abbreviations_are_found(said):
    article, long, short = said.term
    assert list(defined(f"{article} {long} ({short})", said.language)) == [(short, long)]
    assert drug_abbreviations([said.key], Vocabulary(), said.language) == {"EMB": "ethambutol"}


def test_a_filled_form_is_a_patients_and_a_blank_one_is_not(said, read):
    filled, blank = (read("a.txt", f"{top}\n\n{said.prose}")[0] for top in (said.record, said.form))
    assert screening.of_document(filled, "a.txt")
    assert not screening.of_document(blank, "a.txt")


def test_a_scan_keeps_its_accents_and_language(said, read):
    page = pymupdf.open().new_page(width=280, height=50)
    write(page, 10, 30, said.scan, 10)
    (document,) = read("a.png", page.get_pixmap(dpi=200).tobytes())
    assert [block.text for block in document.blocks] == [said.scan]
    assert document.provenance.language == said.language


@pytest.mark.parametrize(
    ("script", "printed", "typed"),
    [
        (
            pymupdf.mupdf.UCDN_SCRIPT_HEBREW,
            "םויב םיימעפ 10 םידליל ןונימ",
            "מינון לילדים 10 פעמיים ביום",
        ),
        (pymupdf.mupdf.UCDN_SCRIPT_ARABIC, "تاعاس 8 لك ءاود", "دواء كل 8 ساعات"),
        (pymupdf.mupdf.UCDN_SCRIPT_DEVANAGARI, "िदन िनमोिनया", "दिन निमोनिया"),
    ],
)
def test_words_come_out_as_they_are_typed(script, printed, typed, read):
    pdf = pymupdf.open()
    writer = pymupdf.TextWriter((page := pdf.new_page()).rect)
    writer.append((60, 200), printed, pymupdf.Font(script=script))
    writer.write_text(page)
    assert list(by_text(read, pdf)) == [typed]
