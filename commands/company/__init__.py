"""What members do in each other's company, away from the board."""
