"""SQLite, the stored originals and the indexes derived from them."""
