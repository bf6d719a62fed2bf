"""Bookmarks and cards."""
