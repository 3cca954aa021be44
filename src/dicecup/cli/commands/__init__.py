"""One module per command. Each imports what is heavy only when it runs, to keep `--help` quick."""
