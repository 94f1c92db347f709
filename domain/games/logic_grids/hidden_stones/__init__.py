"""Find one stone in each row, column and region."""
