"""The controls, and what each does."""
