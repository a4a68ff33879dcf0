"""A class's room: what the instructor has set, what the students answer, and where both are kept."""
