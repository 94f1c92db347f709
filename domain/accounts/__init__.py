"""How members prove who they are, and how they come to be members."""
