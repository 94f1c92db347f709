"""What the games that take mahjong tiles off a layout share."""
