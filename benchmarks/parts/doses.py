"""Every line of a library that gives a dose by weight, put through the calculation with no ranker.

Each is asked about for the first patient in each of two lists whom it takes in. `doses/judged.tsv`
holds a verdict on each result under a digest, so a result that changes counts as not judged.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256

from benchmarks.bench import HERE, Bench, existing
from benchmarks.page import Row
from vade.answer.answer import Note, NoteKind
from vade.answer.safety.calculation import Calculator
from vade.answer.safety.section import Section
from vade.clinical.frame import Frame
from vade.clinical.population.groups import MOTHERS
from vade.clinical.population.judge import applies
from vade.clinical.population.patient import Patient
from vade.clinical.quantities.doses import Dose
from vade.clinical.quantities.units import per_kg
from vade.clinical.subjects import Subjects
from vade.engine import Vade
from vade.readers.passages import cut
from vade.search.glossaries import glossary
from vade.search.quoting import quote

PATIENTS = (
    (
        "a 4-year-old of 16.5 kg",
        "an 8-month-old of 8 kg",
        "a 9-year-old of 28 kg",
        "a 10-day-old of 3.2 kg",
        "a 30-year-old of 52 kg",
    ),
    ("a 45-year-old of 94 kg", "an 11-year-old of 44 kg"),
)
"""The second are heavy, to reach the maximums."""
REASONS = {
    "not a prescription": "reported here|advice against|a step|overdose",
    "source or number": "scan|retracted|warning|implausible|cannot read|one way|misread",
    "limit or footnote": "limit|footnote|adult dose|unclear how",
    "dose or day": "one dose or for a day",
    "several doses": "several doses|also gives|dose of its own",
    "drug": "which drug|” is for|ingredient|combination",
    "patient or other": "",
}


def swept(vade: Vade) -> Iterator[tuple[Section, list[tuple[str, Note]]]]:
    """Each line, with its questions and their notes."""
    library = vade.library
    for entry in library.entries():
        for passage in cut(library.blocks(entry.id), entry.provenance.language):
            weighed = (
                per_kg(entry.provenance.language).search(passage.text) and not passage.apparatus
            )
            if weighed and (line := quote(library, entry, passage)):
                terms = glossary(library, vade.vocabulary, entry)
                subjects = Subjects(vade.vocabulary, Frame(""), terms, language=line.language)
                section = Section(library, entry, line, subjects)
                doses = [d for d in section.doses if d.amount.per_kg and section.is_quoted(d)]
                doses = [d for d in doses if d.drugs or d.amount.unit.base == "ml"]
                questions = dict.fromkeys(q for d in doses for q in _questions(vade, d))
                if notes := [(q, note) for q in questions if (note := _note(vade, section, q))]:
                    yield section, notes


def _questions(vade: Vade, dose: Dose) -> Iterator[str]:
    drug = min(dose.drugs, default="fluid")
    if dose.drugs and not vade.vocabulary.mentions(drug):
        return  # Nobody asks for the dose of a stray word, such as a misprint.
    groups = [(scope, g) for scope in dose.whom for g in scope.groups if not g.years]
    states = [scope.words(g) for scope, g in groups if g.name not in MOTHERS]
    mothers = [
        f"{drug} dose for a woman of 71 kg, {g.name}" for _, g in groups if g.name in MOTHERS
    ]
    yield from mothers[:1]
    for patients in PATIENTS:
        asked = [", ".join([f"{drug} dose for {one}", *states[:1]]) for one in patients]
        for question in asked:
            if not applies(Patient.asked(vade.read(question)), *dose.whom, each=True).outside:
                yield question
                break


def _note(vade: Vade, section: Section, question: str) -> Note | None:
    frame = vade.read(question)
    asked = replace(section, subjects=replace(section.subjects, frame=frame))
    return Calculator(asked, Patient.asked(frame), (), 0).note()[0]


def digest(section: Section, worked: list[tuple[str, Note]]) -> str:
    """Of the page and the figures, so that a change of wording keeps its verdict."""
    results = [
        s.text
        for _, n in worked
        if n.working
        for s in n.working.steps + n.working.measures
        if s.is_result
    ]
    figures = re.findall(r"\d[\d,.]*", " ".join(results))
    return sha256(repr((section.quote.file, section.quote.page, figures)).encode()).hexdigest()[:10]


def run(bench: Bench) -> Iterator[Row]:
    rows = (HERE / "doses" / "judged.tsv").read_text("utf-8").splitlines()
    judged = dict(row.split("\t")[:2] for row in rows if not row.startswith("#"))
    for name in bench.names or ["africa", "clinic", "americas"]:
        counts, reasons = Counter[str](), Counter[str]()
        with Vade(existing(bench.libraries / name, "--libraries")) as vade:
            for section, notes in swept(vade):
                worked = [(q, note) for q, note in notes if note.kind is NoteKind.CALCULATED]
                key, line = digest(section, worked), section.quote
                verdict = judged.get(key, "not judged") if worked else "declined"
                counts[verdict] += 1
                if not worked:
                    why = re.sub("“.*?”", "“”", notes[-1][1].text)
                    reasons[next(r for r, words in REASONS.items() if re.search(words, why))] += 1
                if verdict != "right":
                    said = "".join(f"\n? {q}\n{note.text}" for q, note in worked or notes[-1:])
                    place = f"{line.file} p. {line.page}: {' > '.join(line.path[-2:])}"
                    bench.miss(name, f"\n{verdict} {key} {place}\n{line.text}{said}")
        figures = {k.capitalize(): counts[k] for k in ("right", "wrong", "not judged", "declined")}
        why = ", ".join(f"{reason} {n}" for reason, n in reasons.most_common())
        yield Row("doses", name, {"Lines": counts.total(), **figures, "Declined for": why})
