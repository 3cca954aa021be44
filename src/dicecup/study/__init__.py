"""Getting better: a rating, a player's habits, drills and the strategy guides.

The page and the terminal only store and show what is computed here.
"""
