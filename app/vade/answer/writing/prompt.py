"""What the writer is told: a fixed instruction, one quote, and the question."""

import re
from collections.abc import Iterator

from vade.answer.writing.composition import plain
from vade.answer.writing.excerpt import parts
from vade.clinical.frame import Frame, Role
from vade.clinical.population.judge import holds
from vade.clinical.reading import read
from vade.clinical.terms import terms
from vade.inference.writers.writer import Guide, Message
from vade.search.quote import Quote

_LONGEST_QUESTION = 250  # characters
_LONGEST_STEP = 120

_NUMBERED = re.compile(r"^(?:(?:Table|Fig\.?|Figure|Note|Chapter) )?(?:\d+(?:[.-]\d+)*|[A-Z]\.)\W*")


def _turn(topic: str, source: str, question: str) -> Message:
    return Message("user", f"Topic: {topic}\nSource: {source}\nQuestion: {question}")


# The drugs are invented, so that nothing of an example can pass for part of a real answer.
INSTRUCTION = (
    Message(
        "system",
        "Answer the question in one sentence, using only the source's words and numbers. Keep "
        "every dose whole: who it is for, how often and for how long. Add nothing.",
    ),
    _turn(
        "Veltramycin, oral; Children",
        "2-5 years: 75 mg 8 hourly for 7 days; 6-11 years: 150 mg 8 hourly for 7 days.",
        "veltramycin dose for an 8 year old with reed rash",
    ),
    Message(
        "assistant",
        "For children of 6-11 years, the oral veltramycin dose is 150 mg 8 hourly for 7 days.",
    ),
    _turn(
        "Pelmorafen",
        "Pelmorafen is well absorbed. Give 45 mg twice daily for 4 days below 20 kg, and 90 mg "
        "twice daily for 4 days from 20 kg. Tablets may be crushed.",
        "How much pelmorafen for a kid of 31 kg?",
    ),
    Message("assistant", "Give pelmorafen 90 mg twice daily for 4 days from 20 kg."),
    _turn(
        "Storage",
        "Keep the vial upright. Once opened, it must be discarded after 6 weeks if kept cold or "
        "after 9 days at room temperature. Do not freeze.",
        "My patient has no fridge. How long will her open vial last?",
    ),
    Message("assistant", "At room temperature, an opened vial must be discarded after 9 days."),
    _turn(
        "Warnings; Liver disease",
        "Tovaxine accumulates in cirrhosis and may cause coma. Thus, it should not be given to "
        "patients with cirrhosis.",
        "Can I give tovaxine to a man with a bad liver?",
    ),
    Message(
        "assistant",
        "Tovaxine should not be given to patients with cirrhosis, because it accumulates and may "
        "cause coma.",
    ),
)


def prompt(frame: Frame, quote: Quote) -> list[Message]:
    question = " ".join(frame.question.split())[:_LONGEST_QUESTION]
    return [*INSTRUCTION, _turn(_topic(frame, quote), _source(quote), question)]


def guide(frame: Frame, quote: Quote) -> Guide:
    source = f"{_topic(frame, quote)}. {_source(quote)}"
    return Guide((*_quantities(source), *_matched(frame, quote)), (source,))


def _source(quote: Quote) -> str:
    """Without a paragraph's number, which the writer takes for an age."""
    return " ".join(map(plain, parts(quote.text)))


def _matched(frame: Frame, quote: Quote) -> Iterator[str]:
    """The patient's values that lie in the quote's bands, as a sentence may write them."""
    for slot in frame.having(Role.VALUE):
        if slot.value and holds(slot.value, quote.populations[0]).inside:
            yield from _quantities(slot.typed) + _quantities(slot.name)


def _topic(frame: Frame, quote: Quote) -> str:
    """The headings that tell the writer something: each token it reads costs time."""
    steps = [_NUMBERED.sub("", step).rstrip(":,. ")[:_LONGEST_STEP] for step in quote.path]
    said = set(terms(_source(quote)))
    named = frame.having(Role.DRUG, Role.CONDITION, Role.POPULATION, Role.ROUTE, Role.TERM)
    wanted = {term for slot in named for form in (slot.name, *slot.forms) for term in terms(form)}
    kept: list[str] = []
    for step in reversed(steps):
        leads_in = quote.path[-1].endswith(":") and not kept
        if leads_in or (set(terms(step)) & wanted) - said:
            kept.insert(0, step)
            said.update(terms(step))
    return "; ".join(kept[-3:] or steps[-1:])


def _quantities(source: str) -> tuple[str, ...]:
    """Each number as the source has it, with its unit, and the names that hold a digit."""
    allowed: list[tuple[int, int]] = []
    for word in re.finditer(r"[^\s(\[<>≤≥=“\"]*[\d½¼¾][^\s)\];”\"]*", source):
        allowed.append((word.start(), word.start() + len(word[0].rstrip(".,:"))))
    for quantity in read(source).quantities:
        digits = [span for span in allowed if span[0] < quantity.end and quantity.start < span[1]]
        if digits:
            allowed = [span for span in allowed if span not in digits]
            allowed.append((digits[0][0], max(quantity.end, *(end for _, end in digits))))
    return tuple(dict.fromkeys(source[start:end] for start, end in sorted(allowed)))
