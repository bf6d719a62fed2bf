"""The source beside the answer: real pages, or a reading view for formats without pages."""
