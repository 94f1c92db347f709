"""Pure rules and events. Nothing here does I/O: time and chance arrive as arguments."""
