"""The page of a battle on a battlefield: its picture, what a tap selects, and its docks."""
