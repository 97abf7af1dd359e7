"""The ways in which a battle comes to be: set up by a player, arranged, or stored to watch."""
