"""From a question to quotes, or to "not in your library"."""
