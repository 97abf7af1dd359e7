"""Warbands leaving the site and entering it: links, files and plain text."""
