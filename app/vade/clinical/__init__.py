"""Pure text logic: terms, quantities, bands and the question frame."""
