"""The pure functions that take a table to its next state. `dispatch.apply` is the way in."""
