"""Printing, saving as PDF and copying."""
