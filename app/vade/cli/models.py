"""vade models install, remove, list, use, server and test."""

import sys
from dataclasses import asdict
from getpass import getpass
from pathlib import Path
from typing import TYPE_CHECKING

from vade.cli.options import Call, Commands, command, group
from vade.cli.terminal import agreed, progress, say, say_json, tell, tell_failures
from vade.errors import VadeError
from vade.system.disks import sized

if TYPE_CHECKING:
    from vade.engine import Models

NO_WRITER = "none"
MULTILINGUAL = "multilingual"
DEFAULT_WRITER = "standard"
WRITERS = ("tiny", DEFAULT_WRITER, "large", NO_WRITER)


def register(commands: Commands) -> None:
    commands = group(commands, "models", "install and choose the models")
    _register_install(commands)
    parser = command(commands, "remove", remove, "delete the multilingual search model")
    parser.add_argument("model", choices=[MULTILINGUAL], help="search then works without it")
    command(commands, "list", list_models, "show what is installed and chosen", json=True)
    _register_use(commands)
    _register_server(commands)
    command(commands, "test", try_writer, "check that the chosen writer or server works")


def _register_install(commands: Commands) -> None:
    parser = command(
        commands,
        "install",
        install,
        "install the search models and a writer, and choose that writer",
        "This is the only time Vade uses the internet. An interrupted download resumes.",
    )
    parser.add_argument(
        "writer",
        nargs="?",
        choices=(*WRITERS, MULTILINGUAL),
        default=DEFAULT_WRITER,
        help="default: standard; none installs only the search models, which give quotes; "
        "multilingual installs only the further search model for French, Spanish and Portuguese",
    )
    parser.add_argument(
        "--from",
        dest="source",
        type=Path,
        metavar="FOLDER",
        help="take the files from this folder instead of downloading them",
    )
    parser.add_argument(
        "--allow-larger",
        action="store_true",
        help="if the ready-made standard writer (1.1 GB) cannot be had, download its source "
        "(3.4 GB) and convert that, without asking",
    )


def _register_use(commands: Commands) -> None:
    parser = command(
        commands,
        "use",
        use,
        "choose the writer, the embedder or the reranker",
        "A new embedder makes the library's vectors again at once; if you stop it, the next add "
        "or the window resumes.",
    )
    parser.add_argument(
        "writer",
        nargs="?",
        metavar="WRITER",
        help="an installed writer, a GGUF file, or none for quotes only",
    )
    folder = "the folder of a BERT-family checkpoint, or default"
    parser.add_argument("--embedder", metavar="FOLDER", help=folder)
    parser.add_argument(
        "--query-embedder",
        type=Path,
        metavar="FOLDER",
        help="with --embedder: a second encoder for questions, as MedCPT has",
    )
    parser.add_argument("--reranker", metavar="FOLDER", help=folder)


def _register_server(commands: Commands) -> None:
    parser = command(
        commands,
        "server",
        use_server,
        "have an OpenAI-compatible server that you run write the answers",
        "It is tested first, and chosen only if it works. `vade models use` goes back.",
    )
    parser.add_argument(
        "address",
        metavar="ADDRESS",
        help="such as localhost:8080 for llama-server, or localhost:11434 for Ollama",
    )
    parser.add_argument("--model", default="", metavar="NAME", help="if the server has several")
    parser.add_argument(
        "--key", action="store_true", help="ask for its API key, or read that from standard input"
    )
    parser.add_argument(
        "--allow-remote",
        action="store_true",
        help="allow another computer: your questions and their quotes are sent to it",
    )


def install(call: Call) -> None:
    models, writer = call.vade.models, None if call.writer == NO_WRITER else call.writer
    if writer == MULTILINGUAL:
        if not (call.source or models.multilingual_name):
            _announce(models.multilingual_offer.size)
        models.install_multilingual(progress(), call.source)
        say(f"Installed {models.multilingual_offer.title} in {models.folder}.")
        return
    fetch(models, writer, call.source, allow_larger=call.allow_larger)
    say(f"Installed in {models.folder}. {_writer_line(models)}")
    offer_larger(models)


def remove(call: Call) -> None:
    models = call.vade.models
    done = "Removed {}." if models.multilingual_name else "{} was not installed."
    models.remove_multilingual(progress())
    say(done.format(models.multilingual_offer.title))


def _announce(size: int) -> None:
    tell(f"To download: {sized(size)}. Ctrl+C stops it, and it resumes later.")


def fetch(
    models: "Models", writer: str | None, source: Path | None = None, *, allow_larger: bool = False
) -> None:
    """Says how much it will download, and asks before it downloads more."""
    from vade.engine import LargerDownload

    if not source and (size := models.download_bytes(writer)):
        _announce(size)
    try:
        models.install(writer, progress(), source, allow_larger=allow_larger)
    except LargerDownload as offer:
        if not (sys.stdin.isatty() and agreed(f"{offer} Download that?")):
            raise VadeError(
                f"{offer} To agree to that, run `vade models install {writer} --allow-larger`. "
                "Quotes work without a writer."
            ) from offer
        models.install(writer, progress(), allow_larger=True)


def offer_larger(models: "Models") -> None:

    largest = max(models.offers(), key=lambda offer: offer.download_bytes)
    if largest.suits_machine and not largest.installed:
        tell(
            f"This computer can also run a larger writer, {largest.title} "
            f"({sized(largest.download_bytes)}): `vade models install {largest.name}`."
        )


def list_models(call: Call) -> None:
    models = call.vade.models
    titles = {role: models.encoder_titles.get(role) for role in ("embedder", "reranker")}
    further = models.multilingual_offer.title if models.multilingual_name else None
    if call.json:
        chosen = {"folder": str(models.folder), **titles, MULTILINGUAL: further}
        chosen["writer"] = models.writer_name
        say_json(chosen | {"writers": [asdict(offer) for offer in models.offers()]})
        return
    say(f"Folder: {models.folder}")
    for role, title in titles.items():
        say(f"{role.capitalize()}: {title or 'not installed; run `vade models install`'}")
    optional = f"not installed ({sized(models.multilingual_offer.size)} to fetch)"
    say(f"Multilingual, for French, Spanish and Portuguese: {further or optional}")
    say(f"{_writer_line(models)}\n")
    for offer in models.offers():
        state = "installed" if offer.installed else f"{sized(offer.download_bytes)} to fetch"
        fit = "" if offer.suits_machine else "; needs a more capable computer"
        say(f"{offer.name:<9} {offer.title} ({state}{fit})\n{'':<9} {offer.remark}")


def use(call: Call) -> int:
    if not (call.writer or call.embedder or call.reranker):
        raise VadeError("Name a writer, --embedder or --reranker. `vade models list` shows them.")
    if call.query_embedder and call.embedder in (None, "default"):
        raise VadeError("--query-embedder needs --embedder FOLDER, the encoder for passages.")
    models = call.vade.models
    if call.writer:
        models.use_writer(None if call.writer == NO_WRITER else call.writer)
        say(_writer_line(models))
    if call.reranker:
        models.use_reranker(_folder(call.reranker))
        say(f"Reranker: {models.encoder_titles.get('reranker', 'not installed')}")
    if not call.embedder:
        return 0
    models.use_embedder(_folder(call.embedder), call.query_embedder)
    say(f"Embedder: {models.encoder_titles.get('embedder', 'not installed')}")
    call.vade.reload_models()
    return tell_failures(call.vade.finish(progress()))


def use_server(call: Call) -> None:
    from vade.engine import Server

    key = ""
    if call.key:
        key = getpass("Key: ") if sys.stdin.isatty() else sys.stdin.readline()
    server = Server(call.address.strip(), call.model, key.strip(), call.allow_remote)
    finding = call.vade.models.use_server(server, progress())
    say(f"{_writer_line(call.vade.models)}\n{finding}")


def try_writer(call: Call) -> None:
    say(_writer_line(call.vade.models))
    if finding := call.vade.try_writer(progress()):
        say(finding)


def _folder(choice: str) -> Path | None:
    return None if choice == "default" else Path(choice)


def _writer_line(models: "Models") -> str:
    from vade.engine import UNMOVED

    if server := models.server:
        model = f"{server.model} on " if server.model else ""
        notes = filter(None, [server.warning, server.key and UNMOVED])
        return " ".join([f"Writer: {model}the server at {server.address}.", *notes])
    return f"Writer: {models.writer_name or 'none, so answers are quotes only'}."
