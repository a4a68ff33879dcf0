"""What the server holds for one visitor, and how their entries change it."""
