"""Game files: what every format shares. Each format itself stands beside its game's rules."""
