"""The odds page: its address, its forms, and what it draws."""
