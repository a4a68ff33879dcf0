"""The statistics: pure functions and frozen records on NumPy and SciPy."""
