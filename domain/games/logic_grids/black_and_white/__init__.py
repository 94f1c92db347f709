"""Fill a grid with two colours, in balance."""
