"""A conversation as a case: one question that every follow-up rewords."""
