"""The event store: the `eventsourcing` recorders, behind an async face that commits in groups."""
