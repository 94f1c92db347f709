"""Profiles, ties, messages, reactions, mail and the requests board on the wire."""
