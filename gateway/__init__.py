"""The public face: REST routes and the WebSocket."""
