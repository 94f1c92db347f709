"""How the numbers are written."""

NUMBERS = "123456789ABCDEFG"
