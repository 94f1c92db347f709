"""What the search knows of each family of games. Tactics read a game's rules, never its name."""
