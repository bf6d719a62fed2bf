"""Decides a multiple-choice question from what the library says of each option."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from vade.answer.choice.choice import MOST_OPTIONS, Choice, Option
from vade.answer.choice.inquiry import Inquiry
from vade.answer.choice.option_evidence import Scales
from vade.answer.choice.statements import checked_option
from vade.answer.choice.stem import Stem, Wanted, read_stem
from vade.answer.choice.yes_no import meanings, yes_or_no
from vade.answer.statement.marks import LONGEST_SENTENCE, Mark
from vade.clinical.lists import wording
from vade.clinical.question import LONGEST_QUESTION
from vade.clinical.terms import terms
from vade.errors import VadeError
from vade.inference.writers.writer import Writer
from vade.system.text import storable
from vade.translation import numeral, tr

LONGEST_STEM = 10_000  # characters


def choose(
    question: str, options: Mapping[str, str], inquiry: Inquiry, writer: Writer | None
) -> Choice:
    question, options = _tidy(question), {_tidy(k): _tidy(text) for k, text in options.items()}
    if fault := refusal(question, options):
        raise VadeError(fault)
    if len(question) > LONGEST_QUESTION:
        reason = tr("The question is over {most} characters, so it was not searched.").format(
            most=numeral(LONGEST_QUESTION)
        )
        return Choice(question, tuple(Option(*option) for option in options.items()), None, reason)
    language = inquiry.read(question).language
    if labels := meanings(options, language):
        return yes_or_no(question, options, labels, inquiry, writer)
    stem = read_stem(question, language)
    groups = {label: named for label in options if (named := _members(label, options, language))}
    own = [Option(label, text) for label, text in options.items() if label not in groups]
    joined = any(not _is_none(options[label], language) for label in groups)
    own, doubt = _weighed(stem, own, inquiry, joined or stem.wanted is Wanted.ODD_ONE_OUT)
    weighed = {option.label: option for option in own}
    plain = dict(weighed)
    for label, named in groups.items():
        members = [plain.get(member, Option(member, "")) for member in named]
        weighed[label] = _of_group(Option(label, options[label]), members, language)
    listed = tuple(weighed[label] for label in options)
    if stem.wanted is Wanted.RANKED:
        best, reason = None, tr("Vade finds evidence, but does not rank options by likelihood.")
    elif doubt:
        best, reason = None, doubt
    elif stem.wanted is Wanted.ODD_ONE_OUT:
        best, reason = _odd_one_out(own, eliminates=not groups)
    else:
        best, reason = _best_supported(listed, groups, language)
    return Choice(question, listed, best, reason)


def _weighed(
    stem: Stem, options: list[Option], inquiry: Inquiry, several: bool
) -> tuple[list[Option], str]:
    if not stem.of_statements:
        inquiry.watch.report(tr("Searching"), 0, 0)
        return Scales(stem, options, several, inquiry).weigh()
    checked: list[Option] = []
    for option in options:
        inquiry.watch.report(tr("Weighing the options"), len(checked), len(options))
        checked.append(checked_option(option, stem, inquiry))
    return checked, ""


def refusal(question: str, options: Mapping[str, str]) -> str:
    """What is wrong with a question and its options. Empty if nothing is."""
    if not any(map(str.isalnum, question)):
        return tr("There is no question. Give one before its options.")
    if len(question) > LONGEST_STEM:
        return tr("The question is over {most} characters. Shorten it.").format(
            most=numeral(LONGEST_STEM)
        )
    if not 2 <= len(options) <= MOST_OPTIONS:
        return tr("A question needs 2 to {most} options, and this has {count}.").format(
            most=MOST_OPTIONS, count=len(options)
        )
    for label, text in options.items():
        if not (label.strip() and any(map(str.isalnum, text))):
            return tr(
                "Option {label} has no label or no text. Give it both, or leave it out."
            ).format(label=f"{label[:20]!r}")
        if len(label) + len(text) > LONGEST_SENTENCE:
            return tr("Option {label} is over {most} characters. Shorten it.").format(
                label=f"{label[:20]!r}", most=LONGEST_SENTENCE
            )
    return ""


def _tidy(text: str) -> str:
    # A shell can pass bytes that are not text, which SQLite and JSON refuse.
    return " ".join(storable(text).split())


def _members(label: str, options: Mapping[str, str], language: str) -> list[str]:
    """The options that "all of the above", "none of these" or "both A and B" speaks of."""

    def is_sweeping(text: str) -> bool:
        cues = (wording("choices", "options", kind, language=language) for kind in ("all", "none"))
        return any(cue.fullmatch(text.rstrip(".")) for cue in cues)

    def named(text: str) -> list[str]:
        said = re.findall(
            r"\w+", wording("choices", "options", "joints", language=language).sub(" ", text)
        )
        known = {other.casefold(): other for other in options if other.isalpha()}
        found = [known.get(word.casefold(), "") for word in said]
        return found if len(found) > 1 and all(found) else []

    if is_sweeping(options[label]):
        return [other for other, text in options.items() if not (is_sweeping(text) or named(text))]
    return named(options[label])


def _is_none(text: str, language: str) -> bool:
    return wording("choices", "options", "none", language=language).match(text) is not None


def _of_group(group: Option, members: Sequence[Option], language: str) -> Option:
    agrees, differs = Mark.SUPPORTED, Mark.CONTRADICTED
    if _is_none(group.text, language):
        agrees, differs = differs, agrees
    if against := [member for member in members if member.mark is differs]:
        reason = (
            tr("{label} is supported.")
            if differs is Mark.SUPPORTED
            else tr("{label} is contradicted.")
        ).format(label=against[0].label)
        return replace(group, mark=Mark.CONTRADICTED, reason=reason, evidence=against[0].evidence)
    if all(member.mark is agrees for member in members):
        evidence = tuple({e.quote: e for member in members for e in member.evidence}.values())
        reason = (
            tr("Each of {options} is supported.")
            if agrees is Mark.SUPPORTED
            else tr("Each of {options} is contradicted.")
        ).format(options=_named(members))
        return replace(group, mark=Mark.SUPPORTED, reason=reason, evidence=evidence)
    return replace(group, reason=tr("The library does not settle every option that it speaks of."))


def _best_supported(
    options: Sequence[Option], groups: Mapping[str, list[str]], language: str
) -> tuple[str | None, str]:
    if disputed := [option for option in options if option.mark is Mark.DISPUTED]:
        return None, tr("Your sources disagree about {options}. Read each.").format(
            options=_named(disputed)
        )
    supported = [option for option in options if option.mark is Mark.SUPPORTED]
    if not supported:
        return None, tr("The library supports none of the options, which does not make them false.")

    def includes(whole: Option, part: Option) -> bool:
        """ "A and B" says all that "A" does."""
        if whole.label in groups:
            return set(groups.get(part.label, [part.label])) <= set(groups[whole.label])
        return whole is part or set(terms(part.text, language)) < set(terms(whole.text, language))

    best = next((o for o in supported if all(includes(o, other) for other in supported)), None)
    if best is None:
        return None, tr("The library supports more than one option: {options}.").format(
            options=_named(supported)
        )
    for wider in (o for o in options if o.label in groups and o.mark is Mark.NOT_FOUND):
        if includes(wider, best):
            return None, tr("The library supports {best}, but does not rule out {other}.").format(
                best=best.label, other=wider.label
            )
    return best.label, tr(
        "The library supports {label}, and no rival option. Read its quote."
    ).format(label=best.label)


def _odd_one_out(options: Sequence[Option], eliminates: bool) -> tuple[str | None, str]:
    """Beside "none of the above", the library's silence on one option eliminates nothing."""
    odd = [option for option in options if option.mark is not Mark.SUPPORTED]
    if not odd:
        return None, tr("The question asks for the odd one out, but the library supports them all.")
    against = [option for option in odd if option.mark is Mark.CONTRADICTED]
    if len(odd) == 1 and against:
        return odd[0].label, tr("The library contradicts {label}, and supports the others.").format(
            label=odd[0].label
        )
    if eliminates and len(odd) == 1 and odd[0].mark is Mark.NOT_FOUND and len(options) > 2:
        return odd[0].label, (
            tr(
                "By elimination: the library supports every option but {label}. It does not say "
                "that {label} is false."
            ).format(label=odd[0].label)
        )
    return None, tr(
        "The question asks for the odd one out, and {options} could each be it."
    ).format(options=_named(odd))


def _named(options: Sequence[Option]) -> str:
    return ", ".join(option.label for option in options)
