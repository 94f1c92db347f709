"""Elo ladders: every standing, and every change that led to it."""
