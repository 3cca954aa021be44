"""The JSON that a database or a device stores."""
