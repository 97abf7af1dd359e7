from tests.access.roles import ANYONE, READERS
from tests.access.rule import COUNTED, get

RULES = [
    get("/odds/?a=marksman&a.ranged=rifle&b=fighter", ANYONE, **COUNTED),
    get("/odds/hints/{warband}/f1/", READERS, **COUNTED),
]
