"""What all solo games share: every finished run, the fastest, and points."""
