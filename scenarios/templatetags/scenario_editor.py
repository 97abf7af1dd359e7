from django import template

from scenarios.editor.parts import Change

register = template.Library()


@register.simple_tag
def change(verb: str, *fields: object) -> object:
    """What `{% url %}` is to an address: `{% change "free" side.role %}`."""
    return Change.verbs[verb].kind(*fields)
