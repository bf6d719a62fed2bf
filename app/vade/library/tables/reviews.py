"""The tables of the Reviews workspace."""

TABLES = """
"""
