"""One interface, and the closed forms, grids and draws that offer it."""
