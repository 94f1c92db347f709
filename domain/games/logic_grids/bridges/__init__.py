"""Join numbered islands into one group."""
