"""vade find."""

from typing import TYPE_CHECKING

from vade.cli.options import Call, Commands, add_filters, command, positive
from vade.cli.terminal import one_line, progress, say, say_json
from vade.document import CELL
from vade.system.text import counted

if TYPE_CHECKING:
    from vade.engine.keywords import Snippet


def register(commands: Commands) -> None:
    parser = command(
        commands,
        "find",
        find,
        "find exact words in every document",
        "Counts every match by document, and prints the first ones with the words in [[ ]]. "
        "All the words must be in one paragraph or row, or in its headings. It needs no model.",
        json=True,
    )
    parser.add_argument(
        "words", nargs="+", metavar="WORDS", help='a word, a "phrase in quotes" or a beginning*'
    )
    parser.add_argument(
        "-k", type=positive, default=5, metavar="N", help="snippets from each document (default 5)"
    )
    add_filters(parser)


def find(call: Call) -> None:
    from vade.answer.formats import quote_json

    # The shell has taken a phrase's quotes away.
    typed = " ".join(f'"{w}"' if " " in w and '"' not in w else w for w in call.words)
    keywords = call.vade.keywords
    found = keywords.find(typed, filters=call.filters, watch=progress())
    shown = ((one, keywords.snippets(one, 0, call.k)) for one in found.documents)
    if call.json:
        documents = [
            {
                "id": one.entry.id,
                "file": one.entry.file,
                "title": one.entry.provenance.title,
                "language": one.entry.provenance.language,
                "count": one.count,
                "snippets": [quote_json(s.quote) | {"spans": s.spans} for s in snippets],
            }
            for one, snippets in shown
        ]
        notes = [{"note": one.note} | quote_json(one.quote) for one in found.annotations]
        said = {"words": found.phrases, "count": found.count}
        say_json(said | {"documents": documents, "notes": notes})
        return
    say(f"Matches: {found.count:,}, in {counted(len(found.documents), 'document')}.")
    if found.unread:
        say(f"Some pages could not be searched, in {counted(found.unread, 'document')}.")
    for noted in found.annotations:
        lines = f"Your highlight: {noted.quote.reference}", f"“{noted.quote.text}”", noted.note
        say("\n" + "\n       ".join(map(one_line, filter(None, lines))))
    for one, snippets in shown:
        about = one.entry.provenance
        marks = " (RETRACTED)" * about.retracted + " (superseded)" * bool(one.entry.superseded_by)
        say(f"\n{one.count:>5}  {one_line(about.title or one.entry.file)}{marks}")
        for snippet in snippets:
            say(_snippet_text(snippet))


def _snippet_text(snippet: "Snippet") -> str:
    quote = snippet.quote
    place = f"p. {quote.page}" if quote.page else "", *quote.path[-2:], CELL.join(quote.heads)
    words = "".join(f"[[{text}]]" if marked else text for text, marked in snippet.runs)
    lines = " > ".join(filter(None, place)), words
    return "\n".join(" " * 7 + one_line(line) for line in lines if line)
