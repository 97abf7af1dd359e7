"""A scene at a real table, where the fighters are tiles and the players measure."""
