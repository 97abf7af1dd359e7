"""What the pages that anyone may read say of a ruleset."""
