from tests.access.roles import ANYONE, NOBODY, SPECTATOR
from tests.access.rule import get, post

SHOT = {"kind": "shot", "distance": 8, "a": {"profile": "marksman", "ranged": "rifle"}}
SCENARIOS = {"json": [SHOT | {"b": {"profile": "fighter"}}]}

# It reads no cookie and stores nothing, so the odds route alone takes a POST without a CSRF token.
STATELESS = post("/api/v1/odds", ANYONE, "", SCENARIOS)
RULES = [
    STATELESS,
    get("/api/v1/", NOBODY),
    get("/api/v1/docs", ANYONE),
    get("/api/v1/openapi.json", ANYONE),
    get("/api/v1/rulesets", ANYONE),
    get("/api/v1/rulesets/{club}?revision=2", ANYONE),
    get("/api/v1/rulesets/{club}/scenarios", ANYONE),
    get("/api/v1/warbands/{share_token}", ANYONE),
    get("/api/v1/warbands/{warband}", {SPECTATOR}),
]
