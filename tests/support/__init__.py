"""What the tests share: corpus files, matches without a server, and real servers."""
