"""What code adds to the quotes: a line on the risk, cautions, flags and arithmetic."""
