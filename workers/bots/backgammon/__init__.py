"""The three backgammon bots, and the engines that the hard one plays by."""
