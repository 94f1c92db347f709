"""A match as its signed record: writing entries, opening their secrets, and verifying them."""
