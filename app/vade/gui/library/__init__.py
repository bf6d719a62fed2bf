"""The Library workspace: documents, their collections and their provenance."""
