"""A document at full width, with its contents, its overview and the user's notes."""
