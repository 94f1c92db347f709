"""The tree of ended matches, and the signed checkpoints of it."""
