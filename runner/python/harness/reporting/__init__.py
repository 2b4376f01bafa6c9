"""What leaves the interpreter: events, output, problems and values."""
