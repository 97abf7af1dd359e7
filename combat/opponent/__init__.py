"""The computer in a stored battle."""
