"""The game itself: plain Python, with no framework, clock, I/O or randomness of its own."""
