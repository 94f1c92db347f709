"""Rate limits: what is counted, for whom, and where."""
