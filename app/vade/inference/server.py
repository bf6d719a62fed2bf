"""Where the user's own OpenAI-compatible server is, and whether Vade may talk to it."""

from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import SplitResult, urlsplit

from vade.errors import VadeError

EXAMPLES = "http://localhost:8080 for llama-server, or http://localhost:11434 for Ollama"


@dataclass(frozen=True)
class Server:
    address: str
    model: str = ""
    """May be left out if the server has only one."""
    key: str = field(default="", repr=False)
    allow_remote: bool = False
    """The user has agreed that questions and quotes go to another computer."""

    @property
    def url(self) -> SplitResult:
        """The root of the API, whether the user gave that, the host alone or the endpoint."""
        address = self.address.strip()
        try:
            url = urlsplit(address if "://" in address else f"http://{address}")
            usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
        except ValueError:
            usable = False
        if not usable or not _plain(address) or any(sign in address for sign in " \\?#"):
            raise VadeError(f"That is not a server's address. Give one such as {EXAMPLES}.")
        if "@" in url.netloc:
            raise VadeError("The address holds a name or password. Give the key separately.")
        return url._replace(path=url.path.rstrip("/").removesuffix("/chat/completions") or "/v1")

    @property
    def is_remote(self) -> bool:
        """Judged by the address as written: what a name resolves to can change."""
        host = self.url.hostname or ""
        try:
            return not ip_address(host).is_loopback
        except ValueError:
            return host != "localhost"

    @property
    def warning(self) -> str:
        """What the user must know about a server on another computer; else nothing."""
        if not self.is_remote:
            return ""
        exposed = ", unencrypted" if self.url.scheme == "http" else ""
        return (
            f"Your questions and their quotes leave this computer for {self.url.netloc}{exposed}."
        )

    def check(self) -> None:
        """Raises unless Vade may connect. It looks nothing up."""
        if self.is_remote and not self.allow_remote:
            raise VadeError(
                f"{self.url.hostname} is not this computer, and your questions and their quotes "
                "would be sent to it. Use localhost, or allow another computer in Settings or "
                "with --allow-remote."
            )
        if not _plain(self.key):
            raise VadeError("The key holds characters that no key has. Copy it again.")


def _plain(text: str) -> bool:
    return text.isascii() and text.isprintable()
