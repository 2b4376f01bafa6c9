"""The runs that judge nothing: the stepper and « Essayer »."""
