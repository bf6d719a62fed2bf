"""A paper's conclusion, and the one sentence of it that says most on a topic."""

import re
from collections.abc import Callable, Sequence

from vade.clinical.lists import wording
from vade.clinical.terms import terms
from vade.document import MAX_QUOTE
from vade.workspaces.reviews.abstract import Part, Sentence, joined, says

_FIGURES = re.compile(r"\d ?%|\b[pP] ?[<=>≤]|\bCI\b|±|\+/-|\b(?:OR|HR|RR|r|n) ?[=:,]? ?\d|\d\.\d")
_MOST_CONCLUDING = 4
_SHORTEST = 25
_OPENING = 200


def conclusion(sentences: Sequence[Sentence]) -> list[Sentence]:
    """All of it, since its next sentence may be "However". One for each paragraph."""
    closing = _conclusion(sentences)
    closing = [s for s in closing if says("concluded", s.heading)] or closing
    if closing and closing[0].part is Part.UNLABELLED:
        if all(_finds_nothing(sentence.text) for sentence in closing):
            return []
        if said := next((n for n, s in enumerate(closing) if _concludes(s.text)), 0):
            closing = closing if _is_general(closing[said - 1].text) else closing[said:]
        lead = [s for s in sentences if s.adjoins(closing[0]) and leans(closing[0].text)]
        closing = [*lead, *closing]
    runs: list[list[Sentence]] = []
    for sentence in closing:
        if runs and runs[-1][-1].adjoins(sentence):
            runs[-1].append(sentence)
        else:
            runs.append([sentence])
    return list(map(joined, runs))


def finding(
    sentences: Sequence[Sentence], title: str, share: Callable[[str], float]
) -> Sentence | None:
    """`share` says how much of the topic a sentence names. The conclusion is preferred."""
    aims = [s.text for s in sentences if s.part is Part.AIM] or [s.text for s in sentences[:2]]
    asked = set(terms(" ".join([title, *aims])))

    def worth(number: int, sentence: Sentence) -> float:
        text = sentence.text
        answers = min(len(asked.intersection(terms(text))), 5) / 5
        # Without labels, a sentence in the past tense may be only the last of the results.
        result = sentence.part is Part.UNLABELLED and not _is_general(text)
        faults = 0.5 * leans(text) + 0.35 * result + 0.3 * says("advising", text)
        return share(text) + answers + 0.2 * _concludes(text) - 0.15 * number - faults

    for candidates in _conclusion(sentences), [s for s in sentences if s.part is Part.RESULTS]:
        usable = [s for s in candidates if len(s.text) >= _SHORTEST and not _finds_nothing(s.text)]
        if usable:
            _, best = max(enumerate(usable), key=lambda placed: worth(*placed))
            return _with_its_lead(best, sentences)
    return None


def leans(text: str) -> bool:
    return bool(wording("studies", "sentences", "leaning").match(text)) and not _concludes(text)


def _with_its_lead(sentence: Sentence, sentences: Sequence[Sentence]) -> Sentence:
    """ "However, it did not last" is quoted with the sentence that says what "it" is."""
    lead = next((other for other in sentences if other.adjoins(sentence)), None)
    if lead and leans(sentence.text) and sentence.at.end - lead.at.start <= MAX_QUOTE:
        return joined([lead, sentence])
    return sentence


def _finds_nothing(text: str) -> bool:
    """It says what the paper does, or that more work is needed, and no more."""
    first_clause = re.split(r"[;,] (?:but|however|although|and)\b|;", text)[0]
    only_plans = says("future", first_clause[:_OPENING])
    return text.endswith("?") or says("describing", first_clause) or only_plans


def _is_general(text: str) -> bool:
    return _concludes(text) or (says("present", text) and not _FIGURES.search(text))


def _concludes(text: str) -> bool:
    return says("concluding", text[:60]) and not says("aims", text)


def _conclusion(sentences: Sequence[Sentence]) -> list[Sentence]:
    if labelled := [sentence for sentence in sentences if sentence.part is Part.CONCLUSION]:
        return labelled
    # Without labels, it is the closing sentences that follow the last result.
    closing: list[Sentence] = []
    for sentence in reversed((sentences[1:] or sentences)[-_MOST_CONCLUDING:]):
        if sentence.part is not Part.UNLABELLED:
            break
        found = [later for later in closing if not _finds_nothing(later.text)]
        if (
            found
            and not _is_general(sentence.text)
            and (_FIGURES.search(sentence.text) or found[1:])
        ):
            break
        closing.insert(0, sentence)
    return closing
