"""A made-up club, whose matches are really played, for an installation with nothing to show."""
