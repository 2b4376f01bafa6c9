"""Collects and runs a pytest file inside Pyodide, and reports to the watchdog."""
