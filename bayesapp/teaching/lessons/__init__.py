"""The lessons, which are the Markdown files in this folder, and what reads and illustrates them."""
