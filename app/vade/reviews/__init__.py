"""Literature reviews: saved topics over the library's papers."""
