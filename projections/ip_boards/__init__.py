"""IP: what each game paid, and the totals that the boards show."""
