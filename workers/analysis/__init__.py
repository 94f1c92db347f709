"""Analyses backgammon matches on request."""
