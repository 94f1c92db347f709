"""Backups of a live installation, and their way back."""
