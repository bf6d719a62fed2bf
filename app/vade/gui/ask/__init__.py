"""The Ask workspace: a question, its quotes and its written answer."""
