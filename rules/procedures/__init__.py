"""The one copy of the rules: straight-line functions that ask a Play for every die and choice."""
