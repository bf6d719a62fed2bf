"""Writes an answer from the quotes and checks each sentence."""
