"""What a test compares with: `assert`, `approx` and `raises`."""
