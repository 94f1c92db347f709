"""The read side: one module per read model, with its tables, its fold and its queries."""
