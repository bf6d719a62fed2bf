"""Writes an answer in the words of its source."""
