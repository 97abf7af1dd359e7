from dataclasses import replace

from arsenal.revisions import newest_tables, publish


def with_items(tables, **changes):
    """`with_items(tables, light_armour={"price": 0})`"""
    items = (replace(item, **changes.get(item.slug.replace("-", "_"), {})) for item in tables.items)
    return replace(tables, items=tuple(items))


def with_stats(tables, *slugs, **stats):
    profiles = (
        replace(profile, stats=replace(profile.stats, **stats))
        if profile.slug in slugs
        else profile
        for profile in tables.profiles
    )
    return replace(tables, profiles=tuple(profiles))


def publish_tables(ruleset, tables):
    return publish(ruleset, tables, base=ruleset.newest_revision_id, author=None)


def edit_items(ruleset, **changes):
    return publish_tables(ruleset, with_items(newest_tables(ruleset), **changes))
