"""The ways to find or start a game, beside creating a match outright."""
