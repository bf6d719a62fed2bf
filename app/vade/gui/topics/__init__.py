"""A drug's page and a condition's page."""
