"""The write side: it decides commands, commits their events and then publishes them."""
