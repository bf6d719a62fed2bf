"""vade study."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import TYPE_CHECKING

from vade.cli.options import Call, Commands, add_filters, command, group, positive
from vade.cli.terminal import say, tell
from vade.errors import VadeError
from vade.system.text import counted

if TYPE_CHECKING:
    from vade.search.quote import Quote


def register(commands: Commands) -> None:
    commands = group(commands, "study", "bookmarks, cloze cards and concept pages")
    parser = command(commands, "bookmark", bookmark, "bookmark a passage")
    _add_passage(parser)
    parser.add_argument("--note", metavar="TEXT", help="your own note on it")
    command(commands, "bookmarks", list_bookmarks, "list the bookmarks", json=True)
    parser = command(commands, "note", annotate, "replace the note on a bookmark")
    parser.add_argument("id", type=positive, metavar="ID", help="from `vade study bookmarks`")
    parser.add_argument("text", metavar="TEXT", help="in quotes")

    parser = command(
        commands,
        "make",
        make,
        "make cloze cards from a passage",
        "A card like one that you have, or from a scan, an implausible quantity or a source that "
        "no longer stands, is made only if --only names it.",
    )
    _add_passage(parser)
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--section", action="store_true", help="from its whole section")
    either.add_argument("--hide", metavar="WORDS", help="hide these words instead")
    parser.add_argument("--preview", action="store_true", help="number the cards, and make none")
    parser.add_argument("--only", nargs="+", type=positive, metavar="N", help="from --preview")
    command(commands, "cards", list_cards, "list the cards", json=True)
    command(commands, "review", review, "review the cards that are due")
    parser = command(commands, "export", export, "save the cards as an Anki deck")
    parser.add_argument("file", type=Path, metavar="FILE", help="ending in .apkg")
    parser = command(commands, "remove", remove, "remove cards or bookmarks")
    parser.add_argument("kind", choices=["card", "bookmark"])
    parser.add_argument("ids", nargs="+", type=positive, metavar="ID")

    parser = command(
        commands,
        "concept",
        concept,
        "gather what the library says about a drug or a condition",
        json=True,
    )
    parser.add_argument("name", metavar="NAME", help="a synonym or a brand will do")


def _add_passage(parser: ArgumentParser) -> None:
    parser.add_argument("words", metavar="WORDS", help="what to search for, in quotes")
    parser.add_argument(
        "--hit",
        type=positive,
        default=1,
        metavar="N",
        help="which hit of `vade search` (default 1)",
    )
    add_filters(parser)


def _passage(call: Call) -> "Quote":
    # As deep as `vade search` goes by default, so that the numbers agree.
    hits = call.vade.search(call.words, k=max(call.hit, 10), filters=call.filters)
    if len(hits) < call.hit:
        raise VadeError(f"The search found {counted(len(hits), 'passage')}. Try `vade search`.")
    return hits[int(call.hit) - 1]


def bookmark(call: Call) -> None:
    from vade.workspaces.study.formats import source_text

    id = call.study.bookmarks.add(quote := _passage(call), call.note)
    say(f"Bookmarked:\n{source_text(call.study.sourced(quote)[0], id)}")


def list_bookmarks(call: Call) -> None:
    from vade.workspaces.study.formats import bookmark_json, bookmark_text

    entries = call.study.bookmarks.entries()
    call.list(entries, bookmark_json, bookmark_text, "There are no bookmarks.", "\n\n")


def annotate(call: Call) -> None:
    call.study.bookmarks.annotate(call.id, call.text)


def make(call: Call) -> None:
    from vade.workspaces.study.formats import proposal_text
    from vade.workspaces.study.interface import usual_depth

    deck, quote = call.study.deck, _passage(call)
    if call.hide is not None:
        proposals = [deck.propose_hiding(quote, call.hide)]
    else:
        proposals = deck.propose(quote, usual_depth(quote) if call.section else None)
    if not proposals:
        raise VadeError(
            f"There is no dose, timing, threshold or drug to hide at “{quote.text}”. "
            "Choose words with --hide, or another passage with --hit."
        )
    numbered = dict(enumerate(proposals, 1))
    if beyond := set(call.only or ()) - set(numbered):
        raise VadeError(f"There is no card {min(beyond)} among the {len(numbered)} proposed.")
    shown = {number: numbered[number] for number in call.only or numbered}
    say("\n\n".join(proposal_text(proposal, number) for number, proposal in shown.items()))
    if not call.preview:
        chosen = [p.cloze for p in shown.values() if call.only or p.advised]
        say(f"\nMade {counted(len(deck.add(chosen)), 'card')}.")
        if left := [
            str(n) for n, p in shown.items() if not (p.held or p.alike or p.cloze in chosen)
        ]:
            say(f"Check the source of the rest. To make them, add --only {' '.join(left)}.")


def list_cards(call: Call) -> None:
    from vade.workspaces.study.formats import card_json, card_text

    call.list(call.study.deck.cards(), card_json, card_text, "There are no cards.", "\n\n")


def review(call: Call) -> None:
    from vade.workspaces.study.formats import grades_text, local, side_text
    from vade.workspaces.study.interface import Grade

    def reply(prompt: str, allowed: list[str]) -> str | None:
        """None once the user has finished."""
        while True:
            tell(f"{prompt} · q quits")
            line = sys.stdin.readline()
            if not line or line.strip().lower() == "q":
                return None
            if line.strip() in allowed:
                return line.strip()

    while card := (queue := call.study.deck.queue()).card:
        say(f"\n{queue.due:,} due\n{side_text(card, revealed=False)}")
        if reply("Enter shows the answer", [""]) is None:
            return
        say(side_text(card, revealed=True))
        if not (grade := reply(grades_text(card), [str(grade.value) for grade in Grade])):
            return
        call.study.deck.review(card.id, Grade(int(grade)))
    later = (
        f"The next is due {local(queue.next_at)}." if queue.next_at else "See `vade study make`."
    )
    say(f"No cards are due. {later}")


def export(call: Call) -> None:
    say(f"Saved {counted(call.study.export(call.file), 'card')} in {call.file}.")


def remove(call: Call) -> None:
    ids = set(call.ids)
    (call.study.deck if call.kind == "card" else call.study.bookmarks).remove(*ids)
    say(f"Removed {counted(len(ids), call.kind)}.")


def concept(call: Call) -> None:
    from vade.topics.formats import concept_json, page_text

    call.reply(call.vade.topics.page(call.name), concept_json, page_text)
