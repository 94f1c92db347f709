"""Playing in a terminal. It uses the public client, and the rules only to draw the board."""
