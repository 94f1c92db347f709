"""What the word games share: spelling, the word lists, and the order of the daily words."""
