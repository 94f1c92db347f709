"""The lists of members, of conversations and of requests. They say which ids, in what order."""
