"""The process of `embedded_writer`: `python -m vade.inference.llama_process FILE`."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Event

from vade.errors import VadeError
from vade.inference import child
from vade.inference.child import Packet
from vade.inference.writer import Guide


def main(gguf: Path) -> None:
    requests: SimpleQueue[tuple[Packet, Event]] = SimpleQueue()
    latest, cancelled = 0, Event()

    def on_packet(packet: Packet) -> None:
        nonlocal latest, cancelled
        if "request" in packet:
            cancelled.set()
            latest, cancelled = packet["request"], Event()
            requests.put((packet, cancelled))
        elif "instruction" in packet:
            requests.put((packet, Event()))
        elif packet["cancel"] == latest:
            cancelled.set()

    send = child.connect(on_packet)
    # When memory runs out, Linux should end this process and not the window.
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
    # llama.cpp's threads meet hundreds of times a token. By default they wait by spinning for
    # milliseconds, which makes writing ten times slower while other programs want the cores.
    os.environ.setdefault("GOMP_SPINCOUNT", "1000")
    try:
        from vade.inference import decoding
        from vade.inference.llama import Llama

        model = Llama(gguf)
    except Exception as error:
        while "request" not in requests.get()[0]:  # So that there is someone to tell.
            pass
        send({"failed": _cause(error)})
        return
    while True:
        packet, stop = requests.get()
        if "instruction" in packet:
            # Whatever is wrong with it, the request that follows will say.
            with suppress(VadeError, MemoryError):
                decoding.prepare(model, packet["instruction"])
            continue
        reply = {"request": packet["request"]}
        try:
            turns = packet["turns"]
            if "words" in packet:
                send(reply | {"piece": decoding.odds(model, turns, packet["words"], stop)})
            else:
                guide = Guide(**packet["guide"])
                for text in decoding.reply(model, turns, packet["max_tokens"], stop, guide):
                    send(reply | {"piece": text})
        except Exception as error:
            reply["error"] = _cause(error)
        send(reply)


def _cause(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "there is not enough memory. Close other programs, or choose a smaller writer"
    if isinstance(error, VadeError):
        return str(error)
    return f"{type(error).__name__}: {error}"


if __name__ == "__main__":
    main(Path(sys.argv[1]))
