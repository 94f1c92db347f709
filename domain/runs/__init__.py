"""What every solo game shares. A run is a match with one seat, and a race is one with two."""
