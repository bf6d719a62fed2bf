"""The Reviews workspace: a saved topic, its evidence table and its synthesis."""

from vade.reviews.exporting import export
from vade.reviews.reviewing import review
from vade.reviews.topics import Topics, draft

__all__ = ["Topics", "draft", "export", "review"]
