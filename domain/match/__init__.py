"""The match: seats, clocks, offers and forfeits, around any game's rules."""
