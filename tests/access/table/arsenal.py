from tests.access.roles import ADMIN, ANYONE, EDITORS, MANAGERS, SIGNED_UP, STAFF
from tests.access.rule import COUNTED, get, post

MUSKET = {"price": "12", "damage": "2D6", "range": "20", "properties": "", "name_en": "Gun"}
CELLS = {"seen": "{head}"} | {f"items.musket.{name}": text for name, text in MUSKET.items()}
WORDS = {"base": "{head}", "name_en": "Fog", "text_en": "Nobody sees **far**."}
CHAPTER = WORDS | {"place": "after", "order": "0"}

# House rules are unlisted, and can be read by anyone who has their link.
RULES = [
    get("/arsenal/", ANYONE),
    get("/arsenal/{club}/", ANYONE),
    get("/arsenal/example/", ANYONE),
    get("/arsenal/{club}/rules/", ANYONE),
    get("/rules/?ruleset={club}", ANYONE),
    get("/rules/?revision={head}", ANYONE),
    get("/arsenal/{club}/book/print/", ANYONE, **COUNTED),
    get("/arsenal/{club}/book/", EDITORS),
    post("/arsenal/{club}/book/", EDITORS, "Proposal", {"base": "{head}", "confirmed": "1.1"}),
    get("/arsenal/{club}/book/rules/4.4/", EDITORS),
    post("/arsenal/{club}/book/rules/4.4/", EDITORS, "Proposal", WORDS),
    get("/arsenal/{club}/book/new-chapter/?place=title", EDITORS),
    post("/arsenal/{club}/book/new-chapter/", EDITORS, "Proposal", CHAPTER),
    get("/arsenal/{club}/book/chapters/about/", EDITORS),
    post("/arsenal/{club}/book/chapters/about/", EDITORS, "Proposal", CHAPTER),
    get("/arsenal/{club}/changes/", ANYONE, **COUNTED),
    get("/arsenal/{club}/changes/2/", ANYONE, **COUNTED),
    get("/arsenal/{club}/export.csv", ANYONE, **COUNTED),
    get("/arsenal/{club}/export.xlsx", ANYONE, **COUNTED),
    post("/arsenal/default/newer-values/", {STAFF, ADMIN}, "Proposal"),
    post("/arsenal/default/newer-values/", {STAFF, ADMIN}, "Ruleset", {"decline": ""}),
    get("/arsenal/rulesets/", ANYONE),
    post("/arsenal/rulesets/", SIGNED_UP, "Ruleset", {"name": "Ours", "original": "{club}"}),
    get("/arsenal/{club}/manage/", EDITORS),
    post("/arsenal/{club}/rename/", MANAGERS, "Ruleset", {"name": "Ours"}),
    post("/arsenal/{unused}/delete/", MANAGERS, "Ruleset"),
    post("/arsenal/{club}/editors/", MANAGERS, "Ruleset_editors", {"username": "stranger"}),
    post("/arsenal/{club}/editors/{coeditor}/", EDITORS, "Ruleset_editors"),
    get("/arsenal/{club}/edit/", EDITORS),
    get("/arsenal/{club}/edit/picker/?seen={head}&cell=items.sword.properties", EDITORS),
    post(
        "/arsenal/{club}/edit/draft/",
        EDITORS,
        "Draft",
        CELLS,
    ),
    post(
        "/arsenal/default/edit/draft/",
        {STAFF, ADMIN},
        "Draft",
        {"seen": "{standard_head}", "action": "add", "target": "melee"},
    ),
    post("/arsenal/{club}/edit/discard/", EDITORS, "Draft"),
    get("/arsenal/{club}/preview/{proposal}/", EDITORS),
    post(
        "/arsenal/{club}/preview/{proposal}/", EDITORS, "Revision", {"seen": "{head}", "apply": ""}
    ),
    post("/odds/samples/{club}/{proposal}/", EDITORS, ""),
    post("/warbands/impact/{club}/{proposal}/", EDITORS, ""),
    post("/arsenal/{club}/preview/{proposal}/adjust/", EDITORS, "Draft"),
    post("/arsenal/{club}/changes/3/revert/", EDITORS, "Proposal"),
    get("/arsenal/{club}/import/", EDITORS),
    post("/arsenal/{club}/import/", EDITORS, "Proposal", {"text": "name;price\nHalberd;33"}),
]
