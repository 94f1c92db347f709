"""What the card, domino, dice and party games have in common."""
