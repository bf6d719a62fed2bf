"""The models folder: what is installed, what is chosen, and how to change both.

    encoders/embedder, encoders/reranker    the catalogue's encoders, converted, and tuned-*.onnx
    encoders/multilingual                   a second reranker, only if it was asked for
    own/embedder, own/reranker              the user's own, used instead while they exist
    writers/NAME.gguf                       the catalogue's writers
    writer.json                             the chosen writer: a name, a path, a server or null
    downloads/                              unfinished downloads

Cheap to import: the engines load when a model does.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from vade.errors import Cancelled, VadeError
from vade.inference import catalogue as catalogues
from vade.inference import machine
from vade.inference.catalogue import Catalogue, LargerDownload, Listing
from vade.inference.encoders.card import CARD, Card
from vade.inference.writers import choice as writer_choice
from vade.inference.writers.embedded import EmbeddedWriter
from vade.inference.writers.gguf_file import check_gguf
from vade.inference.writers.server import Server
from vade.inference.writers.trial import try_out
from vade.inference.writers.writer import Writer
from vade.progress import Watch
from vade.system.disks import explained, sized
from vade.translation import retold, tr

if TYPE_CHECKING:
    from vade.inference.encoders.runtime import Embedder, Reranker

MULTILINGUAL = "multilingual"


@dataclass(frozen=True)
class Offer:
    """A writer that can be installed."""

    name: str
    title: str
    download_bytes: int
    installed: bool
    suits_machine: bool
    recommended: bool
    remark: str


class Models:
    def __init__(self, folder: Path, catalogue: Catalogue | None = None) -> None:
        self.folder = folder
        self._catalogue = catalogue or catalogues.load()
        self._loading = Lock()
        self._embedder: Embedder | None = None
        self._reranker: Reranker | None = None
        self._multilingual: Reranker | None = None

    @property
    def has_encoders(self) -> bool:
        return not self._missing_encoders()

    @property
    def encoder_download_bytes(self) -> int:
        """What `install` would fetch besides a writer."""
        return sum(listing.size for listing in self._missing_encoders())

    def download_bytes(self, writer: str | None) -> int:
        """The most that `install` fetches unless a larger download is allowed."""
        wanted = (o for o in self.offers() if o.name == writer and not o.installed)
        return self.encoder_download_bytes + sum(offer.download_bytes for offer in wanted)

    @property
    def encoder_titles(self) -> dict[str, str]:
        """The encoders in use, by role."""
        folders = {role: self.encoder_folder(role) for role in self._catalogue.encoders}
        return {role: Card.load(folder).title for role, folder in folders.items() if folder}

    def embedder(self) -> "Embedder":
        with self._loading:
            if self._embedder is None:
                folder = self._required("embedder")
                from vade.inference.encoders.runtime import Embedder

                self._embedder = Embedder(folder, self._delta_in(folder))
            return self._embedder

    def reranker(self) -> "Reranker":
        with self._loading:
            if self._reranker is None:
                folder = self._required("reranker")
                from vade.inference.encoders.runtime import Reranker

                self._reranker = Reranker(folder, self._delta_in(folder))
            return self._reranker

    def multilingual(self) -> "Reranker | None":
        """The second reranker, if it is installed."""
        with self._loading:
            if self._multilingual is None and (folder := self.encoder_folder(MULTILINGUAL)):
                from vade.inference.encoders.runtime import Reranker

                self._multilingual = Reranker(folder, self._delta_in(folder))
            return self._multilingual

    @property
    def multilingual_offer(self) -> Listing:
        return self._catalogue.extras[MULTILINGUAL]

    @property
    def multilingual_name(self) -> str:
        """Empty unless it is installed. It loads nothing."""
        return Card.load(folder).name if (folder := self.encoder_folder(MULTILINGUAL)) else ""

    def install_multilingual(self, watch: Watch | None = None, source: Path | None = None) -> None:
        _require_folder(source)
        target = self.folder / "encoders" / MULTILINGUAL
        self._install(self.multilingual_offer, target, watch or Watch(), source)

    def remove_multilingual(self, watch: Watch | None = None) -> None:
        """With what there is of an unfinished download."""
        from vade.inference.install import workshop

        failure = f"{self.multilingual_offer.title} could not be removed"
        with explained(failure), workshop(self.folder, watch or Watch()) as shop:
            if folder := self.encoder_folder(MULTILINGUAL):
                shop.retire(folder)
            shop.forget_downloads(self.multilingual_offer)
        with self._loading:
            self._multilingual = None

    @property
    def writer_file(self) -> Path | None:
        """A user's own file is named even while it is missing, so that the writer can say so."""
        choice = writer_choice.load(self.folder)
        if not isinstance(choice, str):
            return None
        if choice in self._catalogue.writers:
            file = self.writer_path(choice)
            return file if file.is_file() else None
        return Path(choice)

    @property
    def server(self) -> Server | None:
        """The user's server, if that is the chosen writer."""
        choice = writer_choice.load(self.folder)
        return choice if isinstance(choice, Server) else None

    @property
    def writer_name(self) -> str | None:
        """The catalogue's name for the chosen writer, the user's file's, or a server's address."""
        choice = writer_choice.load(self.folder)
        if isinstance(choice, Server):
            return choice.address
        return Path(choice).name if choice and self.writer_file else None

    @property
    def has_writer(self) -> bool:
        return self.writer_name is not None

    @property
    def privacy_warning(self) -> str:
        """Says where questions go, if they leave this computer. Else empty."""
        return server.warning if (server := self.server) else ""

    def writer(self) -> Writer | None:
        """A new writer of the chosen kind, which the caller closes. None for quotes only."""
        if server := self.server:
            from vade.inference.writers.server_writer import ServerWriter

            return ServerWriter(server)
        return EmbeddedWriter(file) if (file := self.writer_file) else None

    def offers(self) -> list[Offer]:
        return [self._offer(listing) for listing in self._catalogue.writers.values()]

    def install(
        self,
        writer: str | None,
        watch: Watch | None = None,
        source: Path | None = None,
        *,
        allow_larger: bool = False,
    ) -> None:
        """Install the encoders, then the writer if one is named, and choose it.

        `source` is a folder to take the files from instead of downloading them. Where only a
        larger download than the one offered can be had, it raises `LargerDownload` unless allowed.
        """
        if writer is not None and writer not in self._catalogue.writers:
            raise self._unknown(writer)
        _require_folder(source)
        watch = watch or Watch()
        for listing in self._missing_encoders():
            self._install(listing, self.folder / "encoders" / listing.name, watch, source)
        if writer is not None:
            if not self.writer_path(writer).is_file():
                listing = self._catalogue.writers[writer]
                self._install(listing, self.writer_path(writer), watch, source, allow_larger)
            self.use_writer(writer)

    def use_writer(self, choice: str | Path | None) -> None:
        """Choose an installed writer by name, any GGUF file, or None for quotes only."""
        if isinstance(choice, str) and choice in self._catalogue.writers:
            if not self.writer_path(choice).is_file():
                raise VadeError(
                    f"The {choice} writer is not installed. Run `vade models install {choice}`."
                )
            check_gguf(self.writer_path(choice))
        elif choice is not None:
            file = Path(choice).expanduser().absolute()
            if not file.is_file():
                raise self._unknown(str(choice))
            check_gguf(file)
            choice = str(file)
        writer_choice.save(self.folder, choice)

    def use_server(self, server: Server, watch: Watch | None = None) -> str:
        """Choose a server, once it has passed a test. Returns what the test found."""
        from vade.inference.writers.server_writer import ServerWriter

        server.check()
        finding = try_out(ServerWriter(server), watch or Watch())
        writer_choice.save(self.folder, server)
        return finding

    def use_embedder(self, source: Path | None, query_source: Path | None = None) -> None:
        """Convert and use a BERT-family checkpoint; with None, the catalogue's again."""
        from vade.inference.encoders import bert

        self._use_own(
            "embedder", source, lambda own, made: bert.convert_embedder(own, made, query_source)
        )
        self._embedder = None

    def use_reranker(self, source: Path | None) -> None:
        from vade.inference.encoders import bert

        self._use_own("reranker", source, bert.convert_reranker)
        self.reload_reranker()

    def reload_reranker(self) -> None:
        self._reranker = None

    def _use_own(
        self, role: str, source: Path | None, convert: Callable[[Path, Path], Card]
    ) -> None:
        from vade.inference.encoders.runtime import try_encoder
        from vade.inference.install import workshop

        target = self.folder / "own" / role
        try:
            with workshop(self.folder, Watch()) as shop:
                made = shop.staging / role
                if source is not None:
                    convert(source, made)
                    try:  # Before it replaces one that works.
                        try_encoder(role, made)
                    except Exception as error:
                        raise VadeError(
                            f"The model in {source} cannot be used: its weights, tokenizer and "
                            "config.json do not fit together. Copy the whole model again."
                        ) from error
                    shop.publish(made, target)
                elif target.exists():
                    shop.retire(target)
        except OSError as error:
            raise VadeError(f"The {role} could not be changed: {_cause(error)}.") from error

    def _install(
        self,
        listing: Listing,
        target: Path,
        watch: Watch,
        source: Path | None,
        larger: bool = False,
    ) -> None:
        from vade.inference.install import workshop

        try:
            if machine.memory() < listing.needs_memory:
                raise VadeError(
                    tr("it needs {needed} of memory, and this computer has {memory}").format(
                        needed=sized(listing.needs_memory), memory=sized(machine.memory())
                    )
                )
            with workshop(self.folder, watch) as shop:
                # Another process may have installed it while this one waited.
                if not (target.is_file() or (target / CARD).is_file()):
                    shop.install(listing, target, source, allow_larger=larger)
        except (Cancelled, LargerDownload):
            raise
        except (VadeError, OSError) as error:
            raise VadeError(
                tr("{title} could not be installed: {cause}. {advice}").format(
                    title=listing.title, cause=_cause(error), advice=self._instead(listing)
                )
            ) from error

    def _instead(self, failed: Listing) -> str:
        ways = tr(
            "You can try again (a download resumes), install from a folder that holds the files"
        )
        if failed.name == MULTILINGUAL:
            return tr("{ways}, or import a pack that has it. Search works without it.").format(
                ways=ways
            )
        if failed.name not in self._catalogue.writers:
            return tr("{ways}, or use a BERT-family model of your own.").format(ways=ways)
        others = " or ".join(
            f"{offer.name} ({sized(offer.download_bytes)})"
            for offer in self.offers()
            if offer.name != failed.name and offer.suits_machine
        )
        another = tr(", choose the writer {others}").format(others=others) if others else ""
        return tr("{ways}{another}, or use any GGUF file. Quotes work without a writer.").format(
            ways=ways, another=another
        )

    def _offer(self, listing: Listing) -> Offer:
        suits = machine.memory() >= listing.suits_memory and machine.cores() >= listing.suits_cores
        runs = machine.runs_writer()
        return Offer(
            name=listing.name,
            title=listing.title,
            download_bytes=listing.size,
            installed=self.writer_path(listing.name).is_file(),
            suits_machine=suits and runs,
            recommended=suits and runs and listing.name == self._catalogue.default_writer,
            remark=listing.remark
            if runs
            else tr("It cannot run here: {why}.").format(why=retold(machine.TOO_OLD)),
        )

    def encoder_folder(self, role: str) -> Path | None:
        folders = (self.folder / kind / role for kind in ("own", "encoders"))
        return next((folder for folder in folders if (folder / CARD).is_file()), None)

    def delta(self, role: str) -> Path | None:
        """The tuned weights that Vade ships for the catalogue's encoder."""
        return (self._catalogue.encoders | self._catalogue.extras)[role].delta

    def _delta_in(self, folder: Path) -> Path | None:
        """The user's own encoder runs as it was given, even a copy of the catalogue's."""
        return self.delta(folder.name) if folder.parent == self.folder / "encoders" else None

    def _missing_encoders(self) -> list[Listing]:
        encoders = self._catalogue.encoders
        return [listing for role, listing in encoders.items() if not self.encoder_folder(role)]

    def _required(self, role: str) -> Path:
        if folder := self.encoder_folder(role):
            return folder
        raise VadeError(
            tr(
                "The search models are not installed in {folder}. Run `vade models install`."
            ).format(folder=self.folder)
        )

    def writer_path(self, name: str) -> Path:
        return self.folder / "writers" / f"{name}.gguf"

    def _unknown(self, writer: str) -> VadeError:
        names = ", ".join(self._catalogue.writers)
        return VadeError(f"There is no writer or file {writer}. Choose {names} or a GGUF file.")


def _require_folder(source: Path | None) -> None:
    if source is not None and not source.is_dir():
        raise VadeError(f"{source} is not a folder. Choose the folder that holds the models.")


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return error.strerror.lower() + (f" ({error.filename})" if error.filename else "")
    return str(error).rstrip(".")
