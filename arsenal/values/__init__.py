"""The tables as cells, and each cell's value as text. Nothing here uses the database."""
