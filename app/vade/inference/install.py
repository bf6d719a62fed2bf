"""Getting a catalogue model onto this computer, ready to run."""

import shutil
from collections.abc import Iterator, Set
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from vade.errors import VadeError
from vade.inference.catalogue import LargerDownload, Listing, Release
from vade.inference.download import NotServed, download, matches
from vade.inference.encoders.card import CARD
from vade.inference.writers.gguf_file import check_gguf
from vade.progress import Watch
from vade.system import files
from vade.system.child import Child, ChildDied
from vade.system.disks import sized
from vade.translation import tr

_SPARE_DISK = 50_000_000


class Workshop:
    """Where a model is made. It moves to its place in one rename, so none is ever half there."""

    def __init__(self, folder: Path, watch: Watch) -> None:
        # It is deleted whole, so its name is one that no folder of the user's has.
        self.staging = folder / ".vade-staging"
        self._downloads = folder / "downloads"
        self._watch = watch

    def install(
        self, listing: Listing, target: Path, source: Path | None, *, allow_larger: bool = False
    ) -> None:
        """From the files in `source`, or else by download."""
        made = self.staging / target.name
        if source is not None:
            self._from_folder(listing, made, source, source / target.parent.name / target.name)
        else:
            self._from_hub(listing, made, allow_larger)
        self._watch.check()
        self.publish(made, target)
        self.forget_downloads(listing)

    def forget_downloads(self, listing: Listing) -> None:
        for release in listing.releases:
            shutil.rmtree(self._downloads / release.revision, ignore_errors=True)

    def publish(self, made: Path, target: Path) -> None:
        target.parent.mkdir(exist_ok=True)
        if target.is_dir():
            self.retire(target, {path.name for path in made.glob("*")})
        files.publish(made, target)

    def retire(self, folder: Path, replaced: Set[str] = frozenset()) -> None:
        """Has a model's folder deleted. Without a card, it may hold only what is `replaced`."""
        if not ((folder / CARD).is_file() or {path.name for path in folder.iterdir()} <= replaced):
            raise VadeError(f"{folder} holds files that Vade did not put there. Move it elsewhere.")
        folder.replace(self.staging / f"{folder.name}.old")

    def _from_hub(self, listing: Listing, made: Path, allow_larger: bool) -> None:
        refusal = None
        for release in listing.releases:
            folder = self._downloads / release.revision
            have = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
            if release.size - have > listing.size and not allow_larger:
                raise LargerDownload(listing, release.size - have, refusal)
            self._require_disk(release.size - have + _room_to_convert(release))
            stage = tr("Downloading {title} ({size})").format(
                title=listing.title, size=sized(release.size)
            )
            try:
                download(release, folder, self._watch, stage)
            except NotServed as error:
                # Only then: a dropped connection is no reason to start a larger download.
                if release is listing.releases[-1]:
                    raise
                refusal = error
            else:
                self._make(listing, release, folder, made)
                return

    def _from_folder(self, listing: Listing, made: Path, source: Path, installed: Path) -> None:
        if installed.exists():
            # The source is the models folder of another computer.
            parts = [path for path in (installed, *installed.rglob("*")) if path.is_file()]
            self._copy({made / part.relative_to(installed): part for part in parts})
            if not self._is_intact(listing, made):
                raise VadeError(
                    tr("{installed} is incomplete or damaged. Copy it again").format(
                        installed=installed
                    )
                )
            return
        # By content, so that any layout will do: a clone, a hub cache, a pile of downloads.
        paths = [path for path in source.rglob("*") if path.is_file()]
        wanted = []
        for release in listing.releases:
            found = {
                file.name: next((path for path in paths if matches(path, file, self._watch)), None)
                for file in release.files
            }
            if missing := [name for name, path in found.items() if path is None]:
                wanted.append(
                    f"{', '.join(missing)} from {release.repository} "
                    f"(revision {release.revision[:7]})"
                )
                continue
            folder = self.staging / release.revision
            self._require_disk(release.size + _room_to_convert(release))
            self._copy({folder / name: path for name, path in found.items() if path})
            self._make(listing, release, folder, made)
            return
        raise VadeError(f"{source} has no intact copy of {', or of '.join(wanted)}")

    def _is_intact(self, listing: Listing, made: Path) -> bool:
        """A model that was converted has no pinned checksum, so it is examined instead."""
        from vade.inference.encoders.runtime import try_encoder

        if all(map(_is_gguf, listing.releases)):
            return any(matches(made, release.files[0], self._watch) for release in listing.releases)
        try:
            if made.suffix == ".gguf":
                check_gguf(made)
            else:
                try_encoder(listing.name, made, listing.delta)
        except Exception:  # ONNX Runtime's errors share no narrower base.
            return False
        return True

    def _copy(self, sources: dict[Path, Path]) -> None:
        self._require_disk(sum(source.stat().st_size for source in sources.values()))
        for target, source in sources.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            size = source.stat().st_size
            with source.open("rb") as stream, target.open("wb") as out:
                while chunk := stream.read(1 << 24):
                    out.write(chunk)
                    self._watch.report(tr("Copying files"), out.tell(), size, source.name)

    def _make(self, listing: Listing, release: Release, folder: Path, made: Path) -> None:
        if _is_gguf(release):
            (folder / release.files[0].name).replace(made)
        elif release.quantize:
            self._convert_writer(listing.title, folder, made, release.quantize)
        else:
            from vade.inference.encoders import bert
            from vade.inference.encoders.runtime import try_encoder

            self._watch.report(tr("Converting {title}").format(title=listing.title), 0, 0)
            convert = bert.convert_embedder if listing.name == "embedder" else bert.convert_reranker
            convert(folder, made, title=listing.title)
            try_encoder(listing.name, made, listing.delta)

    def _convert_writer(self, title: str, folder: Path, made: Path, kind: str) -> None:
        with closing(
            Child("vade.inference.writers.llama_gguf:convert", folder, made, kind)
        ) as child:
            while True:
                self._watch.check()
                try:
                    packet = child.receive() or {}
                except ChildDied as death:
                    packet = {"error": str(death)}
                if "error" in packet:
                    raise VadeError(f"the conversion failed: {packet['error']}")
                if "finished" in packet:
                    return
                if packet:
                    self._watch.report(
                        f"{packet['stage']} {title}", packet["done"], packet["total"]
                    )

    def _require_disk(self, size: int) -> None:
        free = shutil.disk_usage(self.staging).free
        if free < size + _SPARE_DISK:
            raise VadeError(
                tr("it needs {size} of free disk in {folder}, and {free} is free").format(
                    size=sized(size + _SPARE_DISK), folder=self.staging.parent, free=sized(free)
                )
            )


@contextmanager
def workshop(folder: Path, watch: Watch) -> Iterator[Workshop]:
    """One at a time for a models folder, across processes."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / "install.lock")
    while not lock.is_locked:
        try:
            lock.acquire(timeout=0.2)
        except Timeout:
            watch.report(tr("Waiting for another installation to finish"), 0, 0)
    shop = Workshop(folder, watch)
    try:
        shutil.rmtree(shop.staging, ignore_errors=True)
        shop.staging.mkdir()
        yield shop
    finally:
        shutil.rmtree(shop.staging, ignore_errors=True)
        lock.release()


def _is_gguf(release: Release) -> bool:
    return release.files[0].name.endswith(".gguf")


def _room_to_convert(release: Release) -> int:
    """An unquantized copy, and a result of up to 0.6 its size."""
    return 0 if _is_gguf(release) else int(1.6 * release.size)
