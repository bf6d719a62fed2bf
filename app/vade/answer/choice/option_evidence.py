"""Weighs ordinary options (a dose, a drug, a step) in the lines that answer the stem.

The library is searched once, for the stem alone, which no wrong option can lead astray.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from math import log

from vade.answer.choice.choice import DISPUTE, Option
from vade.answer.choice.demands import unmet
from vade.answer.choice.inquiry import Inquiry
from vade.answer.choice.lines import lines_of, tell_apart
from vade.answer.choice.naming import Naming, Wording
from vade.answer.choice.stem import Stem
from vade.answer.disagreement import disagreeing
from vade.answer.notes import needs_value
from vade.answer.rival_lines import unchosen_band
from vade.answer.statement.marks import Evidence, Mark
from vade.check.binding import misbound, opposites
from vade.check.comparison import Comparison
from vade.check.evidence import Support
from vade.check.scopes import Parsed
from vade.check.unread import language_barrier
from vade.check.verdict import Finding, Verdict
from vade.clinical.frame import Role
from vade.clinical.vocabulary.word_for_word import search_terms
from vade.search.candidate import Candidate
from vade.search.contenders import around, shares
from vade.search.exclusions import exclusion, markable
from vade.search.query import prepare, share
from vade.search.quoting import quote
from vade.search.ranker import ranked
from vade.translation import retold, tr

# Chosen on benchmarks/questions/vignettes.jsonl and choices.jsonl. Scores are the ranker's logits.
_FIT = 3.0
"""The ranker finds the section, but hardly sees the one word that parts two of its lines."""
_REWORDED = 4.0
_LEAD = 2.0
"""How far an option's line must stand above every rival's."""
_REACH = 2.5
"""How far below the stem's best passage a line may lie and still answer."""
_SURE = 0.3
"""Less than Ask needs, since a line that names an option is the likelier for it."""
_MORE = 2
"""Passages read for each option beyond the shortlist, where its line may be."""


class Scales:
    """With `several`, as for "all EXCEPT", each option that the answering list has is supported."""

    def __init__(
        self, stem: Stem, options: Sequence[Option], several: bool, inquiry: Inquiry
    ) -> None:
        self.stem, self.several, self.inquiry = stem, several, inquiry
        searcher, vocabulary = inquiry.searcher, inquiry.vocabulary
        self.query = prepare(inquiry.read(stem.question), searcher.library, vocabulary)
        self.gathered = searcher.gather(self.query, inquiry.filters)
        order = self._ranked(options)
        self.chances = shares(markable(order))
        asked = Parsed(stem.question, vocabulary, stem.language)
        self.wordings = {
            o: Wording(Parsed(o.text, vocabulary, stem.language), asked) for o in options
        }
        self.namings: dict[Option, list[Naming]] = {option: [] for option in options}
        """Each option's, best first."""
        for done, passage in enumerate(order):
            inquiry.watch.report(tr("Weighing the options"), done, len(order))
            self._read(passage)
        for found in self.namings.values():
            found.sort(key=_score, reverse=True)

    def _ranked(self, options: Sequence[Option]) -> list[Candidate]:
        searcher, language = self.inquiry.searcher, self.stem.language
        order = searcher.rank(self.query, self.gathered)
        rest = [c for c in self.gathered if c not in order]
        rest.sort(key=lambda candidate: -candidate.score)
        more: dict[Candidate, None] = {}
        for option in options:
            own = set(search_terms(option.text, language)) - set(
                search_terms(self.stem.question, language)
            )
            having = [c for c in rest if len(own & c.text.set) > len(own) / 2]
            more |= dict.fromkeys(having[:_MORE])
        searcher.read(self.query, list(more))
        order = ranked([*order, *more], searcher.ranker.order)
        return [one for one in order if not (one.entry.rough or one.passage.apparatus)]

    def _read(self, passage: Candidate) -> None:
        lines = lines_of(passage, self.inquiry)
        named = False
        for option, wording in self.wordings.items():
            found = list(filter(None, map(wording.named_in, lines)))
            self.namings[option] += found
            named = named or any(naming.is_mention for naming in found)
        if named and not self.several and self._is_near(passage.score + _LEAD):
            tell_apart(lines, self.inquiry)

    def _is_near(self, score: float) -> bool:
        return bool(self.chances) and score >= next(iter(self.chances)).score - _REACH

    def weigh(self) -> tuple[list[Option], str]:
        """The options with their marks and evidence, and why none is supported if none is."""
        best = {
            option: naming
            for option, found in self.namings.items()
            if (naming := next(filter(self._counts, found), None))
        }
        supported: dict[Option, Naming] = {}
        doubt = tr("No passage that answers the question names one of the options.")
        if self.chances and (barrier := self._barrier(next(iter(self.chances)))):
            doubt = tr("{barrier} Read each option's passage.").format(barrier=barrier)
        elif best:
            leader = max(best, key=lambda option: self._standing(option, best[option]))
            first = best[leader]
            doubt = self._doubt(first) or ("" if self.several else self._tie(leader, first))
            if not doubt:
                supported = self._listed(first) if self.several else {leader: first}
        return [
            self._supported(option, supported[option])
            if option in supported
            else self._unsupported(option, settled=not doubt)
            for option in self.namings
        ], doubt

    def _standing(self, option: Option, naming: Naming) -> tuple[float, bool, int]:
        """In one line, "A and B" stands above "A"."""
        return _score(naming), not self._is_anothers(option, naming), len(naming.places)

    def _counts(self, naming: Naming) -> bool:
        """Whether it speaks for its option, and of this patient."""
        wanted = naming.opposes in (None, self.stem.bans)
        return wanted and naming.is_mention and not self._unfit(naming)

    def _unfit(self, naming: Naming) -> str:
        line = naming.line
        if line.quote.provenance.void or line.quote.superseded:
            return tr("Its source is retracted, superseded or veterinary.")
        if reason := self._barrier(line.source) or naming.unread:
            return reason
        if line.source not in self.chances:
            return tr("The passage {reason}.").format(
                reason=exclusion(line.source) or tr("is for another route")
            )
        if fault := next(opposites(Comparison(self._asking, line.said)), None):
            return fault.reason
        return unmet(self.stem.question, replace(line.quote, text=line.text))

    def _barrier(self, source: Candidate) -> str:
        return language_barrier(self.stem.language, source.language)

    @cached_property
    def _asking(self) -> Parsed:
        return Parsed(self.stem.asking, self.inquiry.vocabulary, self.stem.language)

    def _is_anothers(self, option: Option, naming: Naming) -> bool:
        """Whether its line gives its number for another drug or patient than the question's."""
        whom = self.query.frame.having(Role.POPULATION, Role.VALUE)
        named = [drug.name for drug in self.query.dosed] + [slot.typed for slot in whom]
        claim = f"{', '.join(named)}: {option.text}"
        return any(place.value for place in naming.places) and any(
            misbound(
                Comparison(
                    Parsed(claim, self.inquiry.vocabulary, self.stem.language), naming.line.said
                )
            )
        )

    def _doubt(self, naming: Naming) -> str:
        """Why the best line that names an option may not be the answer."""
        searcher, source = self.inquiry.searcher, naming.line.source
        if measure := unchosen_band(source):
            return needs_value(measure).text
        section = around(searcher.library, source, self.chances)
        sure = section and searcher.ranker.confidence(section.evidence) >= _SURE
        asked = [concept for concept in self.query.asked if concept.role is Role.CONDITION]
        sure = sure and share(asked, *source.own, source.above, source.nearby) > 0
        if not (sure and self._is_near(naming.line.score) and naming.is_whole):
            return tr("No passage that surely answers the question names one of the options.")
        return ""

    def _tie(self, leader: Option, ours: Naming) -> str:
        """Why the option with the best line does not stand clear of the others."""
        if not self.wordings[leader].new:
            return tr(
                "The question itself names {label}, so a mention of it shows nothing."
            ).format(label=leader.label)
        if self._is_anothers(leader, ours):
            return tr("The source may give {label} for another drug or patient. Read it.").format(
                label=leader.label
            )
        shared = {n.line for n in self.namings[leader] if not self._is_anothers(leader, n)}

        def is_rival(option: Option, theirs: Naming) -> bool:
            if theirs.line in shared and self._is_anothers(option, theirs):
                return False
            if theirs.line is ours.line:
                return theirs.contests(ours)
            # A line that could not be read may be the one that answers.
            unread = theirs.is_mention and bool(theirs.unread or self._barrier(theirs.line.source))
            return (unread or self._counts(theirs)) and _score(theirs) > _score(ours) - _LEAD

        tied = [
            option.label
            for option, found in self.namings.items()
            if option is leader or any(is_rival(option, naming) for naming in found)
        ]
        if len(tied) == 1:
            return ""
        return tr(
            "The passages that answer name more than one option: {options}. Read each."
        ).format(options=", ".join(tied))

    def _listed(self, first: Naming) -> dict[Option, Naming]:
        def is_beside(naming: Naming) -> bool:
            ours, theirs = first.line.source, naming.line.source
            under = theirs.passage.context.startswith(ours.passage.context)
            near = (under and ours.entry.id == theirs.entry.id) or theirs.score > ours.score - _LEAD
            return near and naming.is_whole and self._counts(naming)

        found = ((o, next(filter(is_beside, named), None)) for o, named in self.namings.items())
        return {option: naming for option, naming in found if naming}

    def _supported(self, option: Option, naming: Naming) -> Option:
        reason = tr("The line that answers the question names it.")
        evidence = [self._evidence(naming, Finding.SUPPORTED, reason)]
        source = naming.line.source
        near = [c for c in self.chances if c is not source and self._is_near(c.score)]
        for other in disagreeing(self.query, [source, *near], self.gathered):
            if quoted := quote(self.inquiry.searcher.library, other.entry, other.passage):
                verdict = Verdict(Finding.CONTRADICTED, tr("This source differs."), Support(""))
                evidence.append(self.inquiry.evidence(quoted, verdict))
        mark, reason = (
            (Mark.DISPUTED, retold(DISPUTE)) if evidence[1:] else (Mark.SUPPORTED, reason)
        )
        return replace(option, mark=mark, reason=reason, evidence=tuple(evidence))

    def _unsupported(self, option: Option, settled: bool) -> Option:
        if not (naming := next(filter(self._is_shown, self.namings[option]), None)):
            return replace(option, reason=tr("No passage near the question names it."))
        finding, reason = Finding.NOT_FOUND, self._unfit(naming)
        against = naming.opposes and not self.stem.bans and naming.is_whole
        if settled and against and not reason and self._is_near(naming.line.source.score):
            finding, reason = Finding.CONTRADICTED, tr("The source advises against it.")
        elif not reason:
            reason = (
                tr("This names it, but not as the answer to this question.")
                if settled
                else tr("This names it, but does not settle the question.")
            )
        evidence = (self._evidence(naming, finding, reason),)
        return replace(option, mark=Mark(finding), reason=reason, evidence=evidence)

    def _is_shown(self, naming: Naming) -> bool:
        """Any "500 mg" will be found somewhere, as the dose of something else."""
        source = naming.line.source
        stray = self.query.prescribes and source.lacks_drug == 1 and not self._is_near(source.score)
        return naming.is_mention and not stray

    def _evidence(self, naming: Naming, finding: Finding, reason: str) -> Evidence:
        spans = tuple(sorted((atom.start, atom.end) for atom in naming.places))
        verdict = Verdict(finding, reason, Support(naming.line.said.text, spans))
        return self.inquiry.evidence(naming.line.quote, verdict)


def _score(naming: Naming) -> float:
    return naming.line.score + _FIT * naming.line.fit + _REWORDED * log(naming.share)
