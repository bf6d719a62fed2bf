"""Greedy decoding with llama.cpp's C interface. Import it only in the writer's process."""

import codecs
import ctypes
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from threading import Event

import llama_cpp

from vade.errors import VadeError
from vade.inference import machine
from vade.inference.llama_prompt import Tokens, Turn

# The standard writer's cache takes 0.2 MB a token.
CONTEXT_TOKENS = 2048
_BATCH_TOKENS = 256
_ABORTED = 2
_LOG_WARNING = 3


class Llama:
    def __init__(self, gguf: Path) -> None:
        if not gguf.is_file():
            raise VadeError(f"{gguf} is not there. Put it back, or choose another writer")
        self._stop = Event()
        self._complaints: list[str] = []
        self._cached: list[int] = []
        # Attributes, because llama.cpp holds only pointers to them.
        self._on_log = llama_cpp.llama_log_callback(self._log)
        self._should_abort = llama_cpp.ggml_abort_callback(lambda _: self._stop.is_set())
        llama_cpp.llama_log_set(self._on_log, ctypes.c_void_p())
        llama_cpp.llama_backend_init()

        loading = llama_cpp.llama_model_default_params()
        loading.n_gpu_layers = 0
        # llama.cpp repacks the weights for the CPU. With the file mapped, both copies are resident.
        loading.load_mode = llama_cpp.LLAMA_LOAD_MODE_NONE
        model = llama_cpp.llama_model_load_from_file(os.fsencode(gguf), loading)
        if not model:
            raise self._failure()
        self.tokens = Tokens(model)

        self._room = min(CONTEXT_TOKENS, llama_cpp.llama_model_n_ctx_train(model))
        running = llama_cpp.llama_context_default_params()
        running.n_ctx = self._room
        running.n_batch = running.n_ubatch = _BATCH_TOKENS
        running.n_threads = running.n_threads_batch = machine.cores()
        running.abort_callback = self._should_abort
        context = llama_cpp.llama_init_from_model(model, running)
        if not context:
            raise self._failure()
        self._context = context
        self._sampler = llama_cpp.llama_sampler_init_greedy()

    def reply(self, turns: Sequence[Turn], max_tokens: int, stop: Event) -> Iterator[str]:
        self._stop = stop
        prompt = self.tokens.prompt(turns)
        if len(prompt) + max_tokens > self._room:
            raise VadeError(
                f"the question and its quotes take {len(prompt)} tokens, and there is room for "
                f"{max(0, self._room - max_tokens)}. Ask a shorter question"
            )
        # A character may be split between tokens.
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        # The last token is read again even if it is cached: its logits are not.
        unread = prompt[self._keep_shared(prompt[:-1]) :]
        for _ in range(max_tokens):
            if not self._read(unread):
                return
            token = llama_cpp.llama_sampler_sample(self._sampler, self._context, -1)
            if self.tokens.ends_reply(token):
                return
            if text := decoder.decode(self.tokens.piece(token)):
                yield text
            unread = [token]

    def _keep_shared(self, tokens: list[int]) -> int:
        """Cut the cache to the start it shares with the tokens, and return that length."""
        pairs = zip(self._cached, tokens, strict=False)
        shortest = min(len(self._cached), len(tokens))
        shared = next((at for at, (old, new) in enumerate(pairs) if old != new), shortest)
        memory = llama_cpp.llama_get_memory(self._context)
        assert memory
        # A recurrent model cannot step back.
        if not llama_cpp.llama_memory_seq_rm(memory, 0, shared, -1):
            llama_cpp.llama_memory_clear(memory, True)
            shared = 0
        del self._cached[shared:]
        return shared

    def _read(self, tokens: list[int]) -> bool:
        """False if stopped."""
        for start in range(0, len(tokens), _BATCH_TOKENS):
            if self._stop.is_set():
                return False
            part = tokens[start : start + _BATCH_TOKENS]
            array = (llama_cpp.llama_token * len(part))(*part)
            batch = llama_cpp.llama_batch_get_one(array, len(part))
            self._complaints.clear()
            status = llama_cpp.llama_decode(self._context, batch)
            if status == _ABORTED:
                return False
            if status:
                raise self._failure()
            self._cached += part
        return True

    def _log(self, level: int, text: bytes, _data: int) -> None:
        if level >= _LOG_WARNING:
            self._complaints.append(text.decode(errors="replace").strip())

    def _failure(self) -> Exception:
        said = " ".join(self._complaints)
        if any(sign in said for sign in ("to allocate", "bad_alloc", "insufficient memory")):
            return MemoryError()
        if "unknown model architecture" in said:
            return VadeError("llama.cpp does not know its architecture. Choose another writer")
        return VadeError(
            "the file is damaged, incomplete or not a language model. Delete it and install it "
            "again, or choose another writer"
        )
