"""The price lab: what each item of a ruleset is worth, and what it might cost."""
