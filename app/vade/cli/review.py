"""vade review."""

from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from vade.cli.options import Call, Commands, add_filters, command, group, positive
from vade.cli.terminal import one_line, progress, say
from vade.system.text import counted

if TYPE_CHECKING:
    from vade.workspaces.reviews.records import Review


def register(commands: Commands) -> None:
    commands = group(commands, "review", "keep an evidence table on a topic")
    parser = command(commands, "add", add, "save a topic and print its review", json=True)
    parser.add_argument("topic", metavar="TOPIC", help="a few words, in quotes")
    add_filters(parser)
    command(commands, "list", list_reviews, "list the topics, with what is new", json=True)
    _numbered(command(commands, "show", show, "print a review", json=True))
    summary = "print what is new since a review was last read"
    parser = _numbered(command(commands, "news", news, summary, json=True))
    parser.add_argument("--mark-read", action="store_true", help="then mark the review as read")
    for verb, summary in ("exclude", "take studies out of"), ("include", "put studies into"):
        run = partial(choose, included=verb == "include")
        _numbered(command(commands, verb, run, f"{summary} a review")).add_argument(
            "documents", nargs="+", type=positive, metavar="DOCUMENT", help="a document's id"
        )
    parser = _numbered(command(commands, "export", export, "write a review to a file"))
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="ending in .pdf, .docx, .md, .csv or .ris"
    )
    _numbered(command(commands, "remove", remove, "delete a topic; its papers stay"))


def _numbered(parser: ArgumentParser) -> ArgumentParser:
    parser.add_argument("id", type=positive, metavar="ID", help="from `vade review list`")
    return parser


def _print(call: Call, made: "Review") -> None:
    from vade.workspaces.reviews.formats import as_text, review_json

    call.reply(made, review_json, lambda _: f"Review {made.topic.id}: {as_text(made)}")


def add(call: Call) -> None:
    _print(call, call.reviews.start(call.topic, call.filters, progress()))


def list_reviews(call: Call) -> None:
    from vade.workspaces.reviews.formats import summary_json
    from vade.workspaces.reviews.interface import news

    def line(one: "Review") -> str:
        about = f"{one.topic.text}. Studies: {len(one.studies):,}. {news(one)}"
        return f"{one.topic.id:>5}  {one_line(about)}"

    made = [call.reviews.review(topic.id, progress()) for topic in call.reviews.topics.all()]
    nothing = "There are no reviews. Start one with `vade review add TOPIC`."
    call.list(made, summary_json, line, nothing)


def show(call: Call) -> None:
    _print(call, call.reviews.review(call.id, progress()))


def news(call: Call) -> None:
    from vade.workspaces.reviews.formats import news_text, study_json

    made = call.reviews.review(call.id, progress())
    call.reply(made, lambda _: [study_json(one) for one in made.studies if one.news], news_text)
    if call.mark_read:
        call.reviews.topics.mark_read(made)


def choose(call: Call, included: bool) -> None:
    call.reviews.topics.choose(call.id, call.documents, included=included)
    done = "Included" if included else "Excluded"
    say(f"{done} {counted(len(set(call.documents)), 'document')}, with any other copies.")


def export(call: Call) -> None:
    call.reviews.export(call.reviews.review(call.id, progress()), call.file)
    say(one_line(f"Wrote {call.file}."))


def remove(call: Call) -> None:
    call.reviews.topics.remove(call.id)
    say(f"Removed review {call.id}.")
