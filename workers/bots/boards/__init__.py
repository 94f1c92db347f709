"""The bots of the board games and chess: one search, and tactics for each family of games."""
