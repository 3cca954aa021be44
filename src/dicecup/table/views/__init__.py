"""The JSON that each viewer gets."""
