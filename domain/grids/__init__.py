"""What the number grids and the logic grids share: a board of places to be filled in."""
