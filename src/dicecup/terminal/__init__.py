"""Prompts and drawing for the commands that people sit in front of."""
