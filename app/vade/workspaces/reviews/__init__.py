"""The Reviews workspace: a saved topic and its evidence table."""
