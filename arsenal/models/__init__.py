from arsenal.models.pending import Draft, Proposal
from arsenal.models.rows import (
    ROW_MODELS,
    Item,
    Limits,
    Options,
    OtherRow,
    Profile,
    Skill,
    TableRow,
    Unarmed,
)
from arsenal.models.rulesets import (
    BUILT_IN,
    COMMENT_LENGTH,
    DEFAULT_SLUG,
    EXAMPLE_SLUG,
    LESSONS_SLUG,
    NAME_LENGTH,
    Revision,
    Ruleset,
    Source,
)
