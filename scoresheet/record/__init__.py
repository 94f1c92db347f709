"""The arithmetic of the record: canonical JSON, hashes, signatures, chance and dice.

Server, verifier and client all use this package, so it imports nothing else of ours.
"""
