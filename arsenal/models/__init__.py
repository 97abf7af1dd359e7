from arsenal.models.rulesets import DEFAULT_SLUG, Revision, Ruleset

__all__ = ["DEFAULT_SLUG", "Revision", "Ruleset"]
