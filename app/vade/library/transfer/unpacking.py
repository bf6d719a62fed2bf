"""Imports a pack: all of it in one transaction, or nothing."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from vade.errors import VadeError
from vade.inference.encoders.card import Card
from vade.inference.models import Models
from vade.library.ingest.run import SCRATCH
from vade.library.library import Library
from vade.library.storage.database import Connection, advance, state, value
from vade.library.storage.packing import tidy
from vade.library.transfer import archive, cargo, contents, ledger
from vade.library.transfer.archive import Archive, Tally
from vade.library.transfer.contents import File, Inventory, Manifest, Model
from vade.library.transfer.gate import Gate
from vade.library.transfer.merging import Merger, stored_name
from vade.library.transfer.parts import Refused, Sort
from vade.library.transfer.reports import Imported, dated
from vade.progress import Watch
from vade.system import disks
from vade.system.files import sync_folder
from vade.translation import tr_later


@dataclass(frozen=True)
class Preview:
    path: Path
    manifest: Manifest
    models: tuple[Model, ...]
    """Those that the pack has and this computer lacks."""
    model_bytes: int

    @property
    def model_titles(self) -> str:
        return ", ".join(model.title for model in self.models)


def look_at_pack(library: Library, models: Models, path: Path) -> Preview:
    """Quickly, without checking all of it."""
    with archive.reading(path, Sort.PACK, Watch(), verified=False) as pack:
        manifest = pack.json(contents.MANIFEST, Manifest)
        lacking = cargo.lacking(models, manifest.models)
        size = sum(cargo.size(pack, model) for model in lacking)
    _require_base(library, pack, manifest)
    return Preview(pack.path, manifest, tuple(lacking), size)


def check_pack(path: Path, watch: Watch | None = None) -> Manifest:
    with archive.reading(path, Sort.PACK, watch or Watch()) as pack:
        return _contents(pack)[0]


def import_pack(
    library: Library,
    models: Models,
    path: Path,
    *,
    collection: str | None = None,
    take_models: bool = False,
    teaching_cases: bool = False,
    watch: Watch | None = None,
) -> Imported:
    """`path` is any of its parts. With `take_models`, those that are lacking are installed."""
    watch = watch or Watch()
    collection = tidy(collection or "")
    with (
        archive.reading(path, Sort.PACK, watch) as pack,
        disks.explained(f"Cannot import {path.name} into {library.folder}"),
    ):
        manifest, inventory = _contents(pack)
        _require_base(library, pack, manifest)
        wanted = cargo.lacking(models, manifest.models) if take_models else []
        imported = None
        try:
            with (
                library.importing(watch),
                cargo.unloading(pack, wanted, models, watch) as (embedder, install),
            ):
                about, gate = (manifest, inventory), Gate(teaching=teaching_cases)
                imported = _merge(library, pack, about, embedder, collection, gate, watch)
                install()
                imported = replace(imported, models=tuple(model.title for model in wanted))
        except VadeError as error:
            if not imported:
                raise
            # Too late to stop or refuse, and the user must still learn what changed.
            imported = imported.noting(
                tr_later("The documents are in, but the rest is not done. {why}").format(why=error)
            )
    if not models.has_encoders:
        return imported.noting("Questions need the search models, which are not installed yet.")
    return imported


def _merge(
    library: Library,
    pack: Archive,
    about: tuple[Manifest, Inventory],
    embedder: Card | None,
    collection: str | None,
    gate: Gate,
    watch: Watch,
) -> Imported:
    manifest, inventory = about
    staged = _stage_originals(pack, inventory, library.folder, watch)
    with library.database.writing() as db:
        usable, notes = _vectors_usable(db, manifest, embedder)
        merger = Merger(db, manifest, inventory, collection, vectors=usable)
        documents = _documents(pack, manifest, inventory, watch)
        for document in gate.admitted(db, documents, inventory, staged):
            merger.take(document)
        imported = merger.conclude().noting(*gate.notes, *notes)
        ledger.record(db, ledger.Pack(pack.id, manifest), gate.without(inventory), made_here=False)
        advance(db, "generation")
        # If no commit follows, the next import sweeps these away again.
        for original in gate.originals(db, staged):
            shutil.move(original, library.folder / "files" / original.name)
        sync_folder(library.folder / "files")
    return imported


def _contents(pack: Archive) -> tuple[Manifest, Inventory]:
    manifest = pack.json(contents.MANIFEST, Manifest)
    inventory = pack.json(contents.INVENTORY, Inventory)
    needed = {contents.MANIFEST, contents.INVENTORY, contents.DOCUMENTS}
    needed |= {_member(file) for file in inventory.files if file.original == "included"}
    if strange := pack.sizes.keys() - needed - cargo.MEMBERS:
        raise pack.refusal(f"it holds a file that is no part of a pack ({min(strange)[:80]})")
    if missing := needed - pack.sizes.keys():
        raise pack.refusal(f"it lacks {min(missing)}")
    if len({model.role for model in manifest.models}) < len(manifest.models):
        raise pack.refusal("it has two models for one job")
    return manifest, inventory


def _require_base(library: Library, pack: Archive, manifest: Manifest) -> None:
    with library.database.reading() as db:
        if manifest.base and not ledger.knows(db, manifest.base.id):
            raise Refused(
                tr_later(
                    "{file} is an update to the pack “{title}” of {date}, which this library has "
                    "not imported. Import that first, or ask for a full pack."
                ).format(file=pack.path.name, title=manifest.title, date=dated(manifest.base.made))
            )


def _member(file: File) -> str:
    return contents.ORIGINALS + file.sha256


def _stage_originals(
    pack: Archive, inventory: Inventory, library: Path, watch: Watch
) -> list[Path]:
    wanted = {
        library / SCRATCH / "pack" / stored_name(file): file
        for file in inventory.files
        if file.original == "included" and not (library / "files" / stored_name(file)).exists()
    }
    tally = Tally(
        watch, tr_later("Copying originals"), sum(pack.sizes[_member(f)] for f in wanted.values())
    )
    # The text is written to the database's log, to the database and to the indexes.
    needed = tally.total + 3 * pack.sizes[contents.DOCUMENTS]
    disks.require_room(library, needed, f"Cannot import {pack.path.name}")
    for target, file in wanted.items():
        if pack.extract(_member(file), target, tally, file.name) != file.sha256:
            raise pack.refusal(f"its copy of {file.name} is not the one that was read")
    return list(wanted)


def _vectors_usable(
    db: Connection, manifest: Manifest, installed: Card | None
) -> tuple[bool, list[str]]:
    """Vectors of two embedders cannot be compared, and would rank passages at random."""
    if installed:
        ours = installed.name, installed.dimensions
    elif width := value(db, "SELECT length(vector) FROM vectors LIMIT 1"):
        ours = state(db, "embedder"), width
    else:
        return True, []
    if ours == (manifest.embedder, manifest.dimensions):
        return True, []
    note = (
        f"The pack was indexed with another search model ({manifest.embedder}) than this library "
        f"({ours[0]}). Its documents are found by their words at once, and by meaning when they "
        "have been indexed here."
    )
    return False, [note] if manifest.dimensions and manifest.documents else []


def _documents(
    pack: Archive, manifest: Manifest, inventory: Inventory, watch: Watch
) -> Iterator[contents.Document]:
    names = {file.sha256: file.name for file in inventory.files}
    awaited, count = {key for key, _ in inventory.documents}, 0
    tally = Tally(watch, tr_later("Importing documents"), pack.sizes[contents.DOCUMENTS])
    for document, size in pack.lines(contents.DOCUMENTS, contents.Document):
        if document.key not in awaited or document.key[0] not in names:
            raise pack.refusal("a document is repeated, or is not in its inventory")
        if len(document.vectors) not in (0, len(document.passages) * manifest.dimensions):
            raise pack.refusal("a document's vectors do not match its passages")
        awaited.remove(document.key)
        count += 1
        tally.add(size, names[document.key[0]])
        yield document
    if count != manifest.documents:
        raise pack.refusal(f"it has {count:,} documents instead of {manifest.documents:,}")
