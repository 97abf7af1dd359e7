"""A stored battle: its commands, who may do what, and the one door through which it changes."""
