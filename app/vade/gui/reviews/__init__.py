"""The Reviews screen."""
