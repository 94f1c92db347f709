"""The daily words: the archive, each day's tables, and each member's tries and streaks."""
