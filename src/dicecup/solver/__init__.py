"""Solving a two-player round, and measuring how far a bot is from perfect play."""
