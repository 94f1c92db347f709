"""Short guides to strategy. Each is a file in `data/`, and tests prove its captions."""
