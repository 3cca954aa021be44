"""The `dicecup` command."""
