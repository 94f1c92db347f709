"""The cells of a puzzle, named by a letter from the left and a row from the top."""

from domain.boards.grids import Layout

cells_of = Layout(rows_from_top=True).grid
"""From a width and a height."""
