"""Keeps the solution from the harness and the tests. Start with enclosure.py."""
