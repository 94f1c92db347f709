"""The table games' computer player. Each game has a module here, named after it, with `choose`."""
