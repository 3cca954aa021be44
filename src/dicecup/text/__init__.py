"""The game in writing: rules and reveals in words, house-rule files and records."""
