"""What helps people learn: who may have it, and what is recorded of it beside a match.

None of it is in a match's own stream, so none of it costs an ordinary move anything.
"""
