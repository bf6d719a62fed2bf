"""Yes, no or maybe: a guideline's by the check alone, and a paper's by an estimate."""

from collections.abc import Mapping
from dataclasses import replace

from vade.answer.answer import Status
from vade.answer.choice import stance
from vade.answer.choice.choice import DISPUTE, Choice, Option
from vade.answer.choice.demands import held_to
from vade.answer.choice.inquiry import Inquiry
from vade.answer.choice.papers import RELEVANT, Paper, papers
from vade.answer.choice.statements import subjects
from vade.answer.choice.stem import as_statement, is_negative, read_stem
from vade.answer.statement.claims import gives_dose
from vade.answer.statement.marks import CheckedSentence, Evidence, Mark
from vade.check.evidence import Support
from vade.check.verdict import Finding, Verdict, check_quote
from vade.clinical.lists import ENGLISH, wording
from vade.inference.writers.writer import Writer, WriterError
from vade.translation import retold, tr

_OPPOSITE = {Mark.SUPPORTED: Mark.CONTRADICTED, Mark.CONTRADICTED: Mark.SUPPORTED}


def meanings(options: Mapping[str, str], language: str) -> dict[str, str]:
    """The label of yes, of no and perhaps of maybe. Empty if the options are anything else."""
    labels = {
        answer: label
        for label, text in options.items()
        for answer in stance.ANSWERS
        if wording("choices", "answers", answer, language=language).fullmatch(text.rstrip("."))
    }
    return labels if len(labels) == len(options) and {"yes", "no"} <= labels.keys() else {}


def yes_or_no(
    question: str,
    options: Mapping[str, str],
    labels: Mapping[str, str],
    inquiry: Inquiry,
    writer: Writer | None,
) -> Choice:
    inquiry.watch.report(tr("Searching"), 0, 0)
    language = inquiry.read(question).language
    # The estimate was fitted on English wording.
    paper = next(iter(papers(question, inquiry)), None) if language == ENGLISH else None
    if paper and settles(question, paper):
        return _by_conclusion(question, options, labels, paper, inquiry, writer)
    if is_negative(question, language):
        reason = tr("“Yes” to a question with “not” can mean either. Ask it without the “not”.")
        return Choice(question, tuple(Option(*option) for option in options.items()), None, reason)
    claim = as_statement(question, language)
    if about := subjects(read_stem(question, language).case, inquiry, besides=claim):
        claim = f"{about}: {claim}"
    checked = held_to(question, inquiry.check(claim)[-1])
    if checked.mark is Mark.SUPPORTED:
        checked = _challenged(checked, question, inquiry)
    return _by_check(question, options, labels, checked)


def settles(question: str, paper: Paper) -> bool:
    """Whether its conclusion may be read as the answer. A dose is left to the check."""
    withdrawn = paper.conclusion.provenance.void or paper.conclusion.superseded
    readable = stance.is_readable(question, paper) and not gives_dose(question, ENGLISH)
    return paper.relevance >= RELEVANT and readable and not withdrawn


def _challenged(checked: CheckedSentence, question: str, inquiry: Inquiry) -> CheckedSentence:
    """A source may seem to allow in one place what its answer to the question forbids."""
    answer = inquiry.find(question)
    for quote in answer.quotes[:1] if answer.status is Status.ANSWERED else ():
        verdict = check_quote(checked.text, quote, inquiry.vocabulary)
        if verdict.finding is Finding.CONTRADICTED and not quote.superseded:
            evidence = (*checked.evidence, inquiry.evidence(quote, verdict))
            return replace(checked, mark=Mark.DISPUTED, reason=retold(DISPUTE), evidence=evidence)
    return checked


def _by_check(
    question: str, options: Mapping[str, str], labels: Mapping[str, str], checked: CheckedSentence
) -> Choice:
    against = tuple(map(_reversed, checked.evidence))
    denial = tr("The source says otherwise.") if checked.mark is Mark.SUPPORTED else checked.reason
    said = {
        labels["yes"]: (checked.mark, checked.reason, checked.evidence),
        labels["no"]: (_OPPOSITE.get(checked.mark, checked.mark), denial, against),
    }
    listed = tuple(Option(label, text, *said.get(label, ())) for label, text in options.items())
    best = next((option.label for option in listed if option.mark is Mark.SUPPORTED), None)
    reason = tr("Checked as the statement “{text}” {reason}").format(
        text=checked.text, reason=checked.reason
    )
    return Choice(question, listed, best, reason)


def _reversed(evidence: Evidence) -> Evidence:
    mark = Mark(evidence.finding)
    return replace(evidence, finding=Finding(_OPPOSITE.get(mark, mark)))


def _by_conclusion(
    question: str,
    options: Mapping[str, str],
    labels: Mapping[str, str],
    paper: Paper,
    inquiry: Inquiry,
    writer: Writer | None,
) -> Choice:
    found, trouble = stance.features(question, paper), ""
    if writer and stance.is_unsure(found):
        inquiry.watch.report(tr("Reading the conclusion"), 0, 0)
        try:
            found |= stance.opinion(question, paper, writer, inquiry.watch.stop)
        except WriterError as error:
            trouble = f" Only its wording was weighed. {error}"
        inquiry.watch.check()
    chances = stance.chances(found)
    likeliest = max(labels, key=chances.__getitem__)
    best = labels[likeliest]
    verdict = Verdict(
        Finding.NOT_FOUND, tr("The paper's conclusion."), Support(paper.conclusion.text)
    )
    evidence = (inquiry.evidence(paper.conclusion, verdict),)
    listed = tuple(
        Option(label, text, Mark.NOT_FOUND, tr("Estimated from this conclusion."), evidence)
        if label == best
        else Option(label, text)
        for label, text in options.items()
    )
    reason = tr(
        "One paper's conclusion reads most like “{option}”. This is an estimate that the check has "
        "not confirmed, and other papers may differ. Read the quote.{trouble}"
    ).format(option=options[best], trouble=trouble)
    return Choice(question, listed, best, reason, round(chances[likeliest], 2))
