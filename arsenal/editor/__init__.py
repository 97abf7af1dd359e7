"""The table editor: what is typed, what it means, and how it is drawn."""
