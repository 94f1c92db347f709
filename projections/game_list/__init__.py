"""The game list: a row per match, with who sat where and how it ended."""
