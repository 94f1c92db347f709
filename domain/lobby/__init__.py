"""Finding a game: seeks, rematches, series, forks and games posted whole."""
