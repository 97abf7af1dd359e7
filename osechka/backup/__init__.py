"""Saving the whole site to one file, and loading it into either database."""
