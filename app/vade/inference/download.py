"""Fetching pinned files: apart from the user's own server, Vade's only use of the network."""

import hashlib
import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from http import HTTPStatus
from pathlib import Path
from queue import Empty, Full, Queue
from threading import Event, Thread
from urllib.parse import urlsplit

import requests

from vade.errors import VadeError
from vade.inference.catalogue import PinnedFile, Release
from vade.progress import Watch
from vade.system import files
from vade.translation import tr

_CHUNK = 1 << 16
_POLL_SECONDS = 0.1
_FRUITLESS_TRIES = 3
_RETRY_SECONDS = 0.5


class DownloadError(VadeError):
    """The message is the cause. What has arrived is kept, and the next attempt resumes."""


class NotServed(DownloadError):
    """The server answered, but not with the pinned file. Trying again will not help."""


def download(release: Release, folder: Path, watch: Watch, stage: str) -> None:
    """Bring the release's files into the folder. A file gets its name once its checksum fits."""
    # The variable by which Hugging Face's own clients are pointed at a mirror.
    hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    before = 0
    for file in release.files:

        def report(done: int, before: int = before, name: str = file.name) -> None:
            watch.report(stage, before + done, release.size, name)

        target = folder / file.name
        if not target.exists():
            url = f"{hub}/{release.repository}/resolve/{release.revision}/{file.name}"
            _fetch(url, file, target, watch, report)
        report(file.size)
        before += file.size


def matches(path: Path, file: PinnedFile, watch: Watch) -> bool:
    if path.stat().st_size != file.size:
        return False
    digest = hashlib.sha256()
    with path.open("rb") as stream:
        while chunk := stream.read(1 << 24):
            digest.update(chunk)
            if stream.tell() < file.size:
                watch.report(tr("Checking files"), stream.tell(), file.size, file.name)
    return digest.hexdigest() == file.sha256


def _fetch(
    url: str, file: PinnedFile, target: Path, watch: Watch, report: Callable[[int], None]
) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    part = target.with_name(target.name + ".part")
    part.touch()
    resumed = part.stat().st_size > 0
    _complete(url, part, file.size, watch, report)
    if matches(part, file, watch):
        files.publish(part, target)
        return
    part.unlink()
    if not resumed:
        raise NotServed(
            tr(
                "{file} from {host} does not match its pinned checksum, so it was discarded (a "
                "Wi-Fi login page or a proxy may have answered instead)"
            ).format(file=file.name, host=urlsplit(url).netloc)
        )
    # The damage may be in what an earlier attempt left, as after a power cut.
    raise DownloadError(
        tr("{file} was damaged, so it was discarded and must be downloaded from its start").format(
            file=file.name
        )
    )


def _complete(url: str, part: Path, size: int, watch: Watch, report: Callable[[int], None]) -> None:
    """Extend the part, reconnecting for as long as each connection gets further."""
    fruitless, furthest, received = 0, part.stat().st_size, 0
    while (have := part.stat().st_size) < size:
        report(have)
        try:
            with part.open("r+b") as out, closing(_cancellable(url, have, watch)) as chunks:
                for offset, chunk in chunks:
                    out.seek(offset)
                    out.write(chunk)
                    if out.tell() > size:
                        return
                    if (received := received + len(chunk)) > size:
                        raise DownloadError(
                            tr("the connection broke, and {host} cannot resume").format(
                                host=urlsplit(url).netloc
                            )
                        )
                    report(out.tell())
            return
        except requests.RequestException as error:
            fruitless = 0 if part.stat().st_size > furthest else fruitless + 1
            furthest = part.stat().st_size
            if fruitless == _FRUITLESS_TRIES:
                raise DownloadError(_cause(error, urlsplit(url).netloc)) from error
            watch.stop.wait(_RETRY_SECONDS * fruitless)


def _chunks(url: str, start: int) -> Iterator[tuple[int, bytes]]:
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
    timeout = float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT") or 30)
    with requests.get(url, headers=headers, stream=True, timeout=timeout) as reply:
        status = reply.status_code
        if 400 <= status < 500 and status != HTTPStatus.TOO_MANY_REQUESTS:
            address = urlsplit(url)
            name = address.path.rpartition("/")[2]
            raise NotServed(
                tr("{host} did not hand over {name} (HTTP {status})").format(
                    host=address.netloc, name=name, status=status
                )
            )
        reply.raise_for_status()
        # A server may ignore the range and send the whole file.
        offset = start if status == HTTPStatus.PARTIAL_CONTENT else 0
        for chunk in reply.iter_content(_CHUNK):
            yield offset, chunk
            offset += len(chunk)


def _cancellable(url: str, start: int, watch: Watch) -> Generator[tuple[int, bytes], None, None]:
    """The chunks, read on another thread so that Cancel need not wait for a stalled socket."""
    arrived: Queue[tuple[int, bytes] | Exception | None] = Queue(16)
    abandoned = Event()

    def hand_over(item: tuple[int, bytes] | Exception | None) -> bool:
        while not abandoned.is_set():
            with suppress(Full):
                arrived.put(item, timeout=_POLL_SECONDS)
                return True
        return False

    def read() -> None:
        try:
            if all(map(hand_over, _chunks(url, start))):
                hand_over(None)
        except Exception as error:
            hand_over(error)

    Thread(target=read, daemon=True).start()
    try:
        while True:
            watch.check()
            try:
                item = arrived.get(timeout=_POLL_SECONDS)
            except Empty:
                continue
            if item is None:
                return
            if isinstance(item, Exception):
                raise item
            yield item
    finally:
        abandoned.set()


def _cause(error: requests.RequestException, host: str) -> str:
    match error:
        case requests.exceptions.SSLError():
            return tr(
                "the certificate of {host} could not be verified (check this computer's date; "
                "behind a proxy, name its certificate in REQUESTS_CA_BUNDLE)"
            ).format(host=host)
        case requests.exceptions.ProxyError():
            return tr("the proxy server could not be reached")
        case requests.Timeout():
            return tr("{host} did not answer in time").format(host=host)
        case requests.HTTPError(response=requests.Response(status_code=status)):
            return tr("{host} is not working at the moment (HTTP {status})").format(
                host=host, status=status
            )
        case requests.exceptions.ChunkedEncodingError():
            return tr("the connection to {host} keeps breaking").format(host=host)
    return tr("{host} could not be reached (is this computer online?)").format(host=host)
