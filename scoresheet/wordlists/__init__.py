"""Builds the word lists from their dictionaries. The server never imports this."""
