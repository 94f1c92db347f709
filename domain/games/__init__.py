"""The games, a folder per family. Each folder lists its rule sets as `GAMES`."""
