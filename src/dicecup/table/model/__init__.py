"""The values that a table is made of, and the actions, commands and events that go in and out."""
