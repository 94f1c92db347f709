"""The write side of solo games: setting puzzles, keeping runs, and the daily calendar."""
