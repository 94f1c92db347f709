"""Shade cells by the runs listed for each line, and a picture appears."""
