"""Reading a match's threats, hints, and requests for analysis."""
