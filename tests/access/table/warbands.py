from tests.access.roles import ANYONE, EDITORS, NOBODY, OWNER, READERS
from tests.access.rule import COUNTED, get, post

SWORD = {"fighter": "2", "item": "sword"}


def edit(action, **data):
    return post(f"/warbands/{{warband}}/do/{action}/", {OWNER}, "Warband", data)


RULES = [
    get("/warbands/", ANYONE),
    get("/warbands/deleted/", ANYONE),
    get("/warbands/new/", ANYONE),
    post("/warbands/new/", ANYONE, "Warband", {"name": "Hounds", "ruleset": "default"}),
    get("/warbands/files/import/", ANYONE),
    post(
        "/warbands/files/import/",
        ANYONE,
        "Warband",
        {"text": "{file}", "ruleset": "{club}", "confirm": "{head}"},
    ),
    get("/warbands/ready-made/{club}/list/", EDITORS),
    get("/warbands/ready-made/{club}/add/", EDITORS),
    post("/warbands/ready-made/{club}/add/", {OWNER}, "Proposal", {"warband": "{warband}"}),
    get("/warbands/ready-made/{club}/edit/raiders/", EDITORS),
    post("/warbands/ready-made/{club}/edit/raiders/", EDITORS, "Proposal", {"name_en": "Ours"}),
    get("/warbands/table/reference/", ANYONE),
    get("/warbands/table/templates/", ANYONE),
    get("/warbands/{private}/", {OWNER}),
    get("/warbands/{deleted}/", NOBODY),
    get("/warbands/{share_token}/", ANYONE),
    get("/warbands/{warband}/", READERS),
    get("/warbands/{warband}/prices/", READERS),
    get("/warbands/{warband}/print/", READERS, **COUNTED),
    get("/warbands/{warband}/print/?layout=sheet", READERS, **COUNTED),
    get("/warbands/{warband}/share/", READERS),
    get("/warbands/{warband}/export.json", READERS, **COUNTED),
    get("/warbands/{warband}/export.csv", READERS, **COUNTED),
    get("/warbands/{warband}/export.xlsx", READERS, **COUNTED),
    post("/warbands/{warband}/copy/", READERS, "Warband"),
    edit("hire", profile="fighter"),
    edit("dismiss", fighter="2"),
    edit("buy", **SWORD),
    edit("give", **SWORD, to="3"),
    edit("learn", fighter="3", skill="hardy"),
    edit("hold", fighter="2", main="", off=""),
    post("/warbands/{warband}/undo/1/", {OWNER}, "Warband", {"seen": "{version}"}),
    get("/warbands/{warband}/outfit/f1/", {OWNER}),
    get("/warbands/{warband}/outfit/f1/state/", {OWNER}),
    post("/warbands/{warband}/outfit/f1/name/", {OWNER}, "Warband", {"name": "Pyotr"}),
    get("/warbands/{warband}/outfit/f1/figure/", {OWNER}),
    edit("figure", fighter="2", figure="bandit"),
    get("/warbands/{warband}/crest/", {OWNER}),
    post("/warbands/{warband}/crest/", {OWNER}, "Warband", {"emblem": "rat", "colour": "plum"}),
    get("/warbands/{warband}/settings/", {OWNER}),
    post("/warbands/{warband}/settings/", {OWNER}, "Warband", {"name": "Hounds"}),
    get("/warbands/{warband}/history/", {OWNER}),
    get("/warbands/{warband}/tables/default/", {OWNER}),
    post(
        "/warbands/{warband}/tables/default/", {OWNER}, "Warband", {"revision": "{standard_head}"}
    ),
    post("/warbands/{private}/share/link/", {OWNER}, "Warband"),
    post("/warbands/{warband}/share/revoke/", {OWNER}, "Warband"),
    post("/warbands/{warband}/delete/", {OWNER}, "Warband"),
    post("/warbands/{deleted}/restore/", {OWNER}, "Warband"),
]
