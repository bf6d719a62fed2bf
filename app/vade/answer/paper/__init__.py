"""An answer, a page or a letter, set out for paper and for the clipboard."""
