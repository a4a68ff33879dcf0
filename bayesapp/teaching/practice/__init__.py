"""Guessing rounds, problems that mark themselves, and worksheets."""
