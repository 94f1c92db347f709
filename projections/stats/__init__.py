"""Running totals that answer the common questions: who wins, how matches end, and the dice."""
