"""Signing up and in, invites, and the operator. Secrets stay in plain tables, as hashes."""
