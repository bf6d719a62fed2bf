"""The embedder and the reranker, on ONNX Runtime.

Each text runs alone, on one core, with the texts spread over the cores. Nothing is padded, no
thread spins, and the arena stays small. It also keeps a text's result independent of its
neighbours: in a batch they would share one int8 scale.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from threading import Lock

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from vade.errors import VadeError
from vade.inference import machine
from vade.inference.encoders.card import GRAPH, QUERY, TOKENIZER, Card
from vade.inference.encoders.delta import Delta
from vade.inference.encoders.tokenizer import tokenizer
from vade.system.text import storable

onnxruntime.disable_telemetry_events()

# Bounds the tokenizer's work on a huge text; real text has about five characters a token.
_MOST_CHARACTERS_A_TOKEN = 40


class Embedder:
    """A delta tunes only the question's side, so stored vectors do not depend on it."""

    def __init__(self, folder: Path, delta: Path | None = None) -> None:
        self._passages = _Encoder(folder, delta)
        self._queries = _Encoder(folder / QUERY) if (folder / QUERY).is_dir() else self._passages
        card = self._passages.card
        self.name = card.name
        """Vectors are comparable only if their embedders have the same name."""
        self.dimensions = card.dimensions

    def passages(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One unit vector a text."""
        prefix = self._passages.card.passage_prefix
        return self._unit(self._passages.run([(prefix + text,) for text in texts]))

    def query(self, text: str) -> NDArray[np.float32]:
        """For a clinical question that a guideline's passage answers."""
        return self._sought(text, tuned=True)

    def untuned(self, text: str) -> NDArray[np.float32]:
        """The published model's vector: for a topic, or to search anything but guidelines."""
        return self._sought(text, tuned=False)

    def _sought(self, text: str, tuned: bool) -> NDArray[np.float32]:
        prefix = self._queries.card.query_prefix
        return self._unit(self._queries.run([(prefix + text,)], tuned)).ravel()

    def _unit(self, vectors: NDArray[np.float32]) -> NDArray[np.float32]:
        rows = vectors.reshape(-1, self.dimensions)
        rows /= np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-12)
        return rows


class Reranker:
    def __init__(self, folder: Path, delta: Path | None = None) -> None:
        self._encoder = encoder = _Encoder(folder, delta)
        encoder.session(tuned=True)
        self.name = encoder.card.name + (f"+{encoder.delta.digest}" if encoder.delta else "")

    def scores(self, question: str, texts: Sequence[str]) -> NDArray[np.float32]:
        """A logit a text: the higher, the better it answers the question."""
        return self._encoder.run([(question, text) for text in texts], tuned=True).ravel()

    def untuned(self, question: str, texts: Sequence[str]) -> NDArray[np.float32]:
        """The published model's logits: for a topic, or for anything but guidelines."""
        return self._encoder.run([(question, text) for text in texts]).ravel()


def try_encoder(role: str, folder: Path, delta: Path | None = None) -> None:
    """Runs it as published and with the delta, which merges that. It may raise any Exception."""
    for each in dict.fromkeys([None, delta]):
        if role == "embedder":
            Embedder(folder, each).query("trial")
        else:
            Reranker(folder, each).scores("trial", ["trial"])


class _Encoder:
    def __init__(self, folder: Path, delta: Path | None = None) -> None:
        self._folder, self._loading = folder, Lock()
        self._sessions: dict[Delta | None, onnxruntime.InferenceSession] = {}
        with _blaming(folder):
            self.card = Card.load(folder)
            definition = (folder / TOKENIZER).read_text("utf-8")
            self._tokenize = tokenizer(definition, self.card.most_tokens)
        self.delta = Delta.of(self.card, delta)
        if not self.delta:
            # Now, as another process may put another model of the user's in this folder.
            self.session(tuned=False)
        self._cores = ThreadPoolExecutor(machine.cores(), "encoder")

    def session(self, tuned: bool) -> onnxruntime.InferenceSession:
        """Each graph is loaded when it is first needed. Without a delta there is only one."""
        delta = self.delta if tuned else None
        with self._loading, _blaming(self._folder):
            if delta not in self._sessions:
                self._sessions[delta] = _load(self._folder, delta)
            return self._sessions[delta]

    def run(self, inputs: Sequence[tuple[str, ...]], tuned: bool = False) -> NDArray[np.float32]:
        """A row for each text or pair of texts."""
        one = partial(self._one, self.session(tuned))
        # One question should not wait in the pool behind an import's passages.
        rows = map(one, inputs) if len(inputs) == 1 else self._cores.map(one, inputs)
        return np.array(list(rows), np.float32)

    def _one(
        self, session: onnxruntime.InferenceSession, texts: tuple[str, ...]
    ) -> NDArray[np.float32]:
        limit = self.card.most_tokens * _MOST_CHARACTERS_A_TOKEN
        # The tokenizer refuses a lone surrogate, which broken PDFs do contain.
        clean = [storable(text[:limit]) for text in texts]
        tokens = self._tokenize(clean)
        feed = {
            "ids": np.array([tokens.ids], np.int64),
            "types": np.array([tokens.type_ids], np.int64),
        }
        row: NDArray[np.float32] = session.run(None, feed)[0][0]
        return row


def _load(folder: Path, delta: Delta | None) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # A memory plan is kept for every length seen, and saves nothing measurable.
    options.enable_mem_pattern = False
    options.log_severity_level = 4
    opened = partial(
        onnxruntime.InferenceSession, sess_options=options, providers=["CPUExecutionProvider"]
    )
    if not delta:
        return opened(folder / GRAPH)
    try:
        return opened(delta.graph(folder))
    except Exception:  # It was copied short, or another version of Vade has just replaced it.
        return opened(delta.graph(folder, anew=True))


@contextmanager
def _blaming(folder: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # ONNX Runtime's errors share no narrower base.
        raise VadeError(
            f"The search model in {folder} is damaged. Delete that folder, then run "
            "`vade models install`."
        ) from error
