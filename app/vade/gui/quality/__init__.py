"""The Quality screen."""
