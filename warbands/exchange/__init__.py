"""Warbands leaving the site and entering it: files and plain text."""
