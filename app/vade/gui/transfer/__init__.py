"""Packs and backups in the window."""

from vade.gui.transfer.buttons import ImportPackButton, TransferButton

__all__ = ["ImportPackButton", "TransferButton"]
