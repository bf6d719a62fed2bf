"""The tables of the Quality workspace."""

TABLES = """
"""
