"""A reader for each file format. All give the sheets of `grid`, and none knows the game."""
