"""The models in a pack. They only ever fill a gap: none that is installed is replaced."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from vade.inference.encoders.card import CARD, GRAPH, QUERY, TOKENIZER, Card
from vade.inference.models import Models
from vade.inference.writers.gguf_file import check_gguf
from vade.library.transfer.archive import Archive, Tally
from vade.library.transfer.contents import MODELS, Model, Role
from vade.library.transfer.parts import Refused
from vade.progress import Watch
from vade.system import disks

ENCODERS: tuple[Role, ...] = ("embedder", "reranker", "multilingual")
_ENCODER_FILES = [at + name for at in ("", f"{QUERY}/") for name in (CARD, GRAPH, TOKENIZER)]
_WRITER = f"{MODELS}writer/model.gguf"
MEMBERS = {_WRITER, *(f"{MODELS}{role}/{name}" for role in ENCODERS for name in _ENCODER_FILES)}


@dataclass(frozen=True)
class Load:
    model: Model
    files: dict[str, Path]
    """By member."""

    @property
    def size(self) -> int:
        return sum(file.stat().st_size for file in self.files.values())


def encoder_loads(models: Models) -> list[Load]:
    """None, unless the two that every search needs are there."""
    loads = []
    for role in ENCODERS if models.has_encoders else ():
        if not (folder := models.encoder_folder(role)):
            continue
        listed = role if folder.parent.name == "encoders" else ""
        files = {f"{MODELS}{role}/{n}": folder / n for n in _ENCODER_FILES if (folder / n).exists()}
        loads.append(Load(Model(role, Card.load(folder).title, listed), files))
    return loads


def writer_load(models: Models) -> Load | None:
    """A server cannot be carried."""
    if not ((file := models.writer_file) and file.is_file()):
        return None
    listed = [
        Model("writer", o.title, o.name) for o in models.offers() if o.name == models.writer_name
    ]
    return Load(listed[0] if listed else Model("writer", file.name), {_WRITER: file})


def lacking(models: Models, carried: tuple[Model, ...]) -> list[Model]:
    return [
        model
        for model in carried
        if not (models.has_writer if model.role == "writer" else models.encoder_folder(model.role))
    ]


def size(pack: Archive, model: Model) -> int:
    return sum(pack.sizes[name] for name in _members(pack, model))


def embedder_card(models: Models) -> Card | None:
    folder = models.encoder_folder("embedder")
    return Card.load(folder) if folder else None


@contextmanager
def unloading(
    pack: Archive, wanted: list[Model], models: Models, watch: Watch
) -> Iterator[tuple[Card | None, Callable[[], None]]]:
    """Unpacks and tries the models. Yields the embedder that will be in use, and what installs."""
    if not wanted:
        yield embedder_card(models), lambda: None
        return
    from vade.inference.install import workshop

    failure = f"Cannot install the pack's models in {models.folder}"
    with disks.explained(failure), workshop(models.folder, watch) as shop:
        tally = Tally(watch, "Unpacking the models", sum(size(pack, model) for model in wanted))
        disks.require_room(shop.staging, tally.total, failure)
        made = {model.role: shop.staging / MODELS / model.role for model in wanted}
        if "writer" in made:
            made["writer"] = shop.staging / _WRITER
        for model in wanted:
            for name in _members(pack, model):
                pack.extract(name, shop.staging / name, tally, model.title)
            _try(pack, model, made[model.role], models)

        def install() -> None:
            for model in wanted:
                shop.publish(made[model.role], place := _place(models, model, pack.id))
                if model.role == "writer":
                    models.use_writer(model.listed if place.stem == model.listed else place)

        yield Card.load(made["embedder"]) if "embedder" in made else embedder_card(models), install


def _members(pack: Archive, model: Model) -> list[str]:
    return sorted(n for n in MEMBERS & pack.sizes.keys() if n.startswith(MODELS + model.role))


def _place(models: Models, model: Model, pack_id: str) -> Path:
    if model.role != "writer":
        return models.folder / ("encoders" if model.listed else "own") / model.role
    known = model.listed in [offer.name for offer in models.offers()]
    return models.writer_path(model.listed if known else f"pack-{pack_id[:8]}")


def _try(pack: Archive, model: Model, made: Path, models: Models) -> None:
    from vade.inference.encoders.runtime import try_encoder

    try:
        if model.role == "writer":
            check_gguf(made)
        else:
            try_encoder(model.role, made, models.delta(model.role) if model.listed else None)
    except Exception as error:
        raise Refused(
            f"The {model.role} in {pack.path.name} does not work with this Vade. "
            "Import the pack without its models."
        ) from error
