"""The tables of the Study workspace."""

TABLES = """
"""
