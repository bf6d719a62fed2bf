"""The language model, in a process of its own: whatever befalls it costs only a written answer."""

from collections.abc import Generator, Sequence
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path
from threading import Event, Lock

from vade.errors import VadeError
from vade.inference.child import Child, ChildDied


class WriterError(VadeError):
    """Nothing more will be written this time. The next request starts the writer again."""


@dataclass(frozen=True)
class Message:
    role: str
    """ "system", "user" or "assistant"."""
    text: str


@dataclass(frozen=True)
class Guide:
    """What steers a reply, besides the prompt."""

    quantities: tuple[str, ...] | None = None
    """If given, a digit or fraction is written only inside one of these, whole and standing alone:
    after a space, a bracket, a quotation mark or a sign of comparison, and not run on into a
    letter, a digit, "/" or "%"."""
    sources: tuple[str, ...] = ()
    """Texts that the reply is likely to copy. They change its speed, not its words."""
    opening: str = ""
    """The reply's first words, which are yielded too. Space around them is dropped."""


UNGUIDED = Guide()


class Writer:
    """Writes one reply at a time: a new request ends the one before. Usable from any thread."""

    def __init__(self, gguf: Path) -> None:
        self.gguf = gguf
        self._child: Child | None = None
        self._requests = count(1)
        self._current = 0
        self._changing = Lock()
        self._receiving = Lock()

    def start(self, instruction: Sequence[Message] = ()) -> None:
        """Begin loading the model and reading the turns that open each prompt. Returns at once."""
        with self._changing:
            child = self._running()
            if instruction:
                child.send({"instruction": _turns(instruction)})

    def stream(
        self,
        messages: Sequence[Message],
        max_tokens: int,
        stop: Event | None = None,
        guide: Guide = UNGUIDED,
    ) -> Generator[str, None, None]:
        """The reply, piece by piece. It ends at once, without an error, when `stop` is set."""
        stop = stop or Event()
        if stop.is_set():
            return
        asked = {"turns": _turns(messages), "max_tokens": max_tokens, "guide": asdict(guide)}
        with self._changing:
            child = self._running()
            self._current = request = next(self._requests)
            child.send({"request": request, **asked})
        try:
            while not stop.is_set():
                with self._receiving:
                    if self._current != request:
                        return
                    packet = child.receive() or {}
                if "failed" in packet:
                    self._end(child)
                    raise WriterError(
                        f"The writer {self.gguf.name} could not be loaded: {packet['failed']}."
                    )
                if packet.get("request") != request:
                    continue
                if "error" in packet:
                    raise WriterError(f"The writer could not answer: {packet['error']}.")
                if "text" not in packet:
                    return
                yield packet["text"]
        except ChildDied as death:
            self._end(child)
            if self._current == request:
                raise WriterError(
                    f"The writer stopped: {death}. If it happens again, close other programs, "
                    "choose a smaller writer or use quotes only."
                ) from None
        finally:
            child.send({"cancel": request})

    def close(self) -> None:
        """End the process and free its memory. A later request starts it again."""
        with self._changing:
            self._current = 0
            child = self._child
        if child:
            self._end(child)

    def _running(self) -> Child:
        if self._child is None or not self._child.alive:
            try:
                self._child = Child("vade.inference.llama_process", str(self.gguf))
            except OSError as error:
                raise WriterError(f"The writer could not be started: {error.strerror}.") from error
        return self._child

    def _end(self, child: Child) -> None:
        with self._changing:
            if self._child is child:
                self._child = None
        child.close()


def _turns(messages: Sequence[Message]) -> list[tuple[str, str]]:
    return [(message.role, message.text) for message in messages]
