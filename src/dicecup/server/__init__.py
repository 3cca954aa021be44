"""The web table: HTTP and WebSocket routes, the store, the scheduler and the built page."""
