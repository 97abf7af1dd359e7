"""What there is to see of a battle besides the game: result, replay, dice and text log."""
