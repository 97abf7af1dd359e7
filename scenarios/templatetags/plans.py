from django import template

from rules.battlefield import read_battlefield
from scenarios import plans

register = template.Library()
register.filter(plans.grid_lines)
register.filter(plans.hex_plan)
register.filter(plans.hex_point)
register.filter(plans.square_point)


@register.filter
def plan_of_rows(rows: list[str]) -> plans.Plan:
    """Of a map as a tables file has it."""
    return plans.hex_plan(read_battlefield("\n".join(rows)))
