"""Trains the master's network by self-play."""
