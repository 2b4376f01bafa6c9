"""Lists a file's tests, as pytest does."""
