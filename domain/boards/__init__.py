"""What all board games share. A family brings positions and moves; the rest is done here.

How to write a family, in `domain/games/<family>/` (`domain/games/lines` is the example):

1. A position: any immutable value with `turn` (a colour) and `verdict` (None while play goes on).
2. A `board.Board`: the pure rules of one set-up, in colours and positions. It knows no seats,
   events or clocks, so perft and searches use it directly: `BoardRules(row).board({"size": 9})`.
3. A row: a frozen dataclass that extends `game.BoardGame` with the family's own switches. It
   builds the board from a `game.Setup`, describes itself, and may add settings and `state` fields.
4. `GAMES = tuple(BoardRules(row) for row in ROWS)` in the package's `__init__.py`.

`rules.BoardRules` then supplies seats and colours (two, more, or teams), the settings form, the
lot for the opener, openings, free turns, automatic passes, lost turns, length limits, take-backs,
skips, seat swaps, resizing, the `diagram`, the common `state`, the drawing and the house rules.

To build with: `grids` (shapes, names of points, rays), `stones` (a board as `bytes`), `runs`
(lines of stones), `bitboards` and `windows` (the same as integers), `polyominoes` and `diagrams`.
`tests/support/boards.py` has `perft` and positions from pictures.
"""
