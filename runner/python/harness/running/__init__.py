"""Runs the tests, with their fixtures and their event loop."""
