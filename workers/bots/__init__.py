"""The computer players. Thinking processes import this package, so it imports nothing."""
