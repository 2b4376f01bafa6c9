"""How the harness itself looks at frames, functions and objects."""
