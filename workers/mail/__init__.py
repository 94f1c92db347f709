"""Finds what members should be told, and sends the queued mail by SMTP."""
