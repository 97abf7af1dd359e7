"""Several loadouts against one target: the forms, and the odds of each that is legal."""

from dataclasses import dataclass, replace
from functools import partial

from odds.page.address import ATTACKERS, TARGET, Address
from odds.page.calculation import Result, calculate_at
from odds.page.forms import FighterForm, SituationForm
from odds.page.kit import idle_kit, with_gear_used
from rules.odds import Contender, InvalidScenarios, Odds, OddsScenario, read_scenarios
from rules.sheet import without
from rules.tables import Tables
from web.heavy import Calculate
from web.wording import local


@dataclass
class Loadout:
    form: FighterForm
    number: int
    title: str
    details: list[str]
    label: str = ""  # In a chart, where the details are not beside the title.
    price: int | None = None
    uncounted: str = ""  # The gear that is neither in the odds nor in the price.
    result: Result = Result()  # noqa: RUF009 - a tuple

    @property
    def odds(self) -> Odds | None:
        return self.result.odds

    def told_from(self, loadouts: list["Loadout"]) -> str:
        """Its title, with the details that its namesakes lack, or else its number."""
        namesakes = [one for one in loadouts if one.title == self.title and one is not self]
        if any(one.details == self.details for one in namesakes):
            return f"{self.title} ({self.number})"
        own = [word for word in self.details if any(word not in one.details for one in namesakes)]
        return " · ".join([self.title, *own])


class Comparison:
    def __init__(self, address: Address, tables: Tables, calculate: Calculate) -> None:
        self._tables = tables
        self.situation = SituationForm(address.settings, tables)
        self.target = FighterForm(TARGET, address.target, tables, self.situation.is_shot)
        self.target_title, self.target_kit = self.target.description()
        self.defender: Contender | None = None
        attackers = zip(ATTACKERS, address.attackers, strict=False)
        forms = (FighterForm(*one, tables, self.situation.is_shot) for one in attackers)
        self.loadouts = [Loadout(form, n, *form.heading()) for n, form in enumerate(forms, 1)]
        for loadout in self.loadouts:
            loadout.label = loadout.told_from(self.loadouts)
        if all([self.situation.is_valid(), self.target.is_valid()]):
            self._calculate(calculate)

    def _calculate(self, calculate: Calculate) -> None:
        legal = [(one, scenario) for one in self.loadouts if (scenario := self._scenario(one))]
        distance = self.situation.cleaned_data.get("distance", 0)
        results: list[Result] = calculate(partial(calculate_at, distance, one) for _, one in legal)
        for (loadout, scenario), result in zip(legal, results, strict=True):
            if result.too_large:
                loadout.form.explain("profile", local(result.too_large))
                continue
            loadout.result = result
            is_answered = scenario.preempt and not result.remark
            sheet, idle = scenario.a.sheet, idle_kit(replace(scenario, preempt=is_answered))
            loadout.price = replace(sheet, items=without(sheet.items, idle)).price
            loadout.uncounted = ", ".join(local(item.name) for item in idle if item.is_gear)
            self.defender = scenario.b

    def _scenario(self, loadout: Loadout) -> OddsScenario | None:
        if not loadout.form.is_valid():
            return None
        asked = self.situation.as_scenario()
        forms = {"a": loadout.form, "b": self.target}
        fighters = {who: form.as_contender(self.situation.is_shot) for who, form in forms.items()}
        # Range is judged later, since a weapon that falls short here still has a curve to show.
        point_blank = {"distance": 0} if self.situation.is_shot else {}
        try:
            (scenario,) = read_scenarios([asked | fighters | point_blank], self._tables)
        except InvalidScenarios as error:
            for problem in error.problems:
                who, _, name = problem.field.rpartition(".")
                form = self.target if who == TARGET else loadout.form
                form.explain(name if name in form.fields else "ranged", local(problem.cause))
            return None
        a, b = (
            with_gear_used(one) if form.cleaned_data["used"] else one
            for one, form in ((scenario.a, loadout.form), (scenario.b, self.target))
        )
        return replace(scenario, a=a, b=b)
