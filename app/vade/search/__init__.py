"""From a question to the sections that may answer it."""
