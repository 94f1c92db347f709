"""The arithmetic of the record: canonical JSON, hashes, signatures, chance, dice and the tree.

Server, verifier and client all use this package, so it imports nothing else of ours.
"""
