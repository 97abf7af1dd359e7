"""The price lab: runs of `computer.balance`, their page, and the command."""
