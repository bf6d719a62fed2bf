"""Multiple choice: the evidence for each option, and the best-supported one or none."""
