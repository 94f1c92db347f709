"""XP: the ledger of awards, and the totals that boards and levels are made from."""
