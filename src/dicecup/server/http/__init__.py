"""The HTTP and WebSocket endpoints, and the limits in front of them."""
