"""Keys for links that must not be guessed."""

import secrets

TOKEN_LENGTH = 22


def new_token() -> str:
    """128 random bits, in the characters that a `slug` path accepts."""
    while (token := secrets.token_urlsafe(16)).startswith("-"):
        pass  # A leading dash would read as an option on a command line.
    return token
