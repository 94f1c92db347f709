"""Mail: its queue, its caps, and members' addresses. None of it is in the log."""
