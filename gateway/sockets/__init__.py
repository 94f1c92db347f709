"""The WebSocket: commands in, entries out."""
