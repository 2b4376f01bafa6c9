"""Compiles the suite's files and imports them from memory."""
