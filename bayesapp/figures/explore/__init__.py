"""The one picture of Explore: what is in it, its axes, and its marks."""
