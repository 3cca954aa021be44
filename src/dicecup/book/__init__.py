"""A solved two-player round: its numbering, its file, and how to play off the book."""
