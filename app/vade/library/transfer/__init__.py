"""Packs, which carry documents to another computer, and backups, which bring a library back."""

from vade.library.transfer.parts import is_pack

__all__ = ["is_pack"]
