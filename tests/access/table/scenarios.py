from scenarios.editor.parts import Parts
from tests.access.roles import ANYONE, EDITORS
from tests.access.rule import get, post

FORM = {
    "base": "{head}",
    "parts": "{scenario_parts}",
    "name_en": "Ours",
    "markers": "4",
    "early_end": "none",
    "tie_break": "losses",
    "breaks_at": "2/3",
}

RULES = [
    get("/arsenal/{club}/scenarios/", ANYONE),
    get("/arsenal/{club}/scenarios/hold/", ANYONE),
    get("/arsenal/{club}/scenarios/hold/print/", ANYONE),
    get("/arsenal/{club}/new-scenario/?copy=hold", EDITORS),
    post("/arsenal/{club}/new-scenario/", EDITORS, "Proposal", FORM | {"preview": "1"}),
    get("/arsenal/{club}/scenarios/hold/edit/", EDITORS),
    post("/arsenal/{club}/scenarios/hold/edit/", EDITORS, "Proposal", FORM | {"preview": "1"}),
]


def furnish(world):
    world.values["scenario_parts"] = Parts().signed(world.values["club"])
