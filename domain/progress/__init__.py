"""The arithmetic of ratings, IP and XP. None of the three is ever turned into another."""
