"""Four warbands to start from. They are also the site's demo warbands."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext, gettext_lazy
from django.utils.translation import gettext_noop as _
from django_stubs_ext import StrOrPromise

from arsenal.models import Ruleset
from arsenal.revisions import newest_tables
from rules.kit import Sheet, carrying, items_on_sale
from rules.sheet import without
from rules.tables import Tables
from rules.warband import Warrior
from warbands.history import stored_fields
from warbands.models import Warband
from warbands.roster import Roster
from web.figures import Crest


@dataclass(frozen=True, eq=False)
class ReadyMade:
    """Each fighter is a name and slugs: his profile, then his kit and skills."""

    slug: str
    english_name: str
    style: StrOrPromise
    crest: Crest
    figures: dict[str, str]  # By profile. The other fighters are known by their weapons.
    fighters: dict[str, str]

    @property
    def name(self) -> str:
        return gettext(self.english_name)

    def in_english(self, tables: Tables) -> Roster:
        """All of it that the tables still offer."""
        fighters = tuple(
            Warrior(number, name, sheet)
            for number, (name, slugs) in enumerate(self.fighters.items(), start=1)
            if (sheet := self._sheet(slugs, tables))
        )
        return Roster(
            self.english_name,
            tables,
            fighters=fighters,
            last_id=len(self.fighters),
            crest=self.crest,
        )

    def roster_on(self, tables: Tables) -> Roster:
        """In the reader's language, and without its last fighters if these tables need that."""
        whole = self.in_english(tables).translated()
        sizes = range(len(whole.fighters), 0, -1)
        shorter = (replace(whole, fighters=whole.fighters[:size]) for size in sizes)
        return next((roster for roster in shorter if roster.is_legal), whole)

    def _sheet(self, slugs: str, tables: Tables) -> Sheet | None:
        """With as much of his kit and skills as these tables sell him, and do not give him free."""
        profile_slug, *wanted = slugs.split()
        profile = tables.profiles_by_slug.get(profile_slug)
        if profile is None or profile.retired:
            return None
        skills = filter(None, map(tables.skills_by_slug.get, wanted))
        taught = tuple(skill for skill in skills if not skill.retired and profile.may_learn(skill))
        on_sale = {item.slug: item for item in items_on_sale(tables, [profile])}
        bought = without(filter(None, map(on_sale.get, wanted)), profile.starting_kit)
        sheet = Sheet(profile, taught, figure=self.figures.get(profile_slug, ""))
        return carrying(sheet, (*profile.starting_kit, *bought))


READY_MADE = (
    ReadyMade(
        "garrison",
        _("The Brass Garrison"),
        gettext_lazy("Shields, swords and a steady volley. Forgiving to learn with."),
        Crest("watchtower", "steel"),
        {"leader": "warlord-helmet", "veteran": "barbute", "recruit": "ushanka"},
        {
            _("Captain Gromov"): "leader sword pistol medium-armour master-shooter hardy",
            _("Sergeant Ilyin"): "veteran sword shield dagger medium-armour hardy",
            _("Matvey Long-Eye"): "marksman rifle dagger",
            _("Stepan Thunder"): "fighter musket axe",
            _("Grenadier Karp"): "fighter mace grenade light-armour",
            _("Nikita the Wall"): "fighter spear tower-shield light-armour",
            _("Gleb the Sentry"): "fighter halberd light-armour",
            _("Drummer Mishka"): "recruit axe shield light-armour",
        },
    ),
    ReadyMade(
        "raiders",
        _("The Soot Raiders"),
        gettext_lazy("Pistols, grenades and a brute. They want to be close, and soon."),
        Crest("crowned-skull", "rust"),
        {"leader": "eyepatch", "brute": "executioner-hood"},
        {
            _("Ataman Sych"): "leader sword pistol pistol medium-armour",
            _("Big Prov"): "brute greataxe medium-armour",
            _("Senka Stump"): "fighter sawn-off dagger light-armour",
            _("Foma Powder"): "fighter axe grenade grenade light-armour",
            _("Yegor Buckshot"): "fighter blunderbuss dagger",
            _("Danila Two-Blades"): "fighter sword sword light-armour",
            _("Tishka Chain"): "recruit flail shield dagger",
            _("Proshka Sparrow"): "recruit spear javelin javelin",
        },
    ),
    ReadyMade(
        "hunters",
        _("The Marsh Hunters"),
        gettext_lazy("Long guns behind a thin screen of spears. They win from afar."),
        Crest("raven", "moss"),
        {"leader": "cowled"},
        {
            _("Old Yermolay"): "leader rifle sword medium-armour",
            _("Silent Anfisa"): "marksman sniper-rifle dagger",
            _("Trapper Lukyan"): "marksman rifle dagger",
            _("Varvara Heron"): "marksman musket dagger",
            _("Shepherd Vlas"): "fighter sling dagger light-armour",
            _("Boatman Klim"): "fighter spear shield throwing-axe light-armour",
            _("Beater Yashka"): "recruit spear shield",
            _("Beater Grishka"): "recruit spear shield",
        },
    ),
    ReadyMade(
        "foundry",
        _("The Foundry Guard"),
        gettext_lazy("Four heavy fighters, an exoskeleton and a flamer. Slow and hard to stop."),
        Crest("anvil", "brass"),
        {"leader": "iron-mask", "brute": "battle-mech"},
        {
            _("Master Demidov"): "leader greatsword heavy-armour pistol master-shooter",
            _("The Steam Hammer"): "brute maul exoskeleton",
            _("Stoker Panteley"): "veteran flamer axe medium-armour",
            _("Smith Vakula"): "veteran mace tower-shield heavy-armour hardy javelin",
        },
    ),
)


def starts_on(tables: Tables) -> dict[ReadyMade, Roster]:
    """The ready-made warbands of which these tables can still hire somebody."""
    rosters = {start: start.roster_on(tables) for start in READY_MADE}
    return {start: roster for start, roster in rosters.items() if roster.fighters}


def load_demo_warbands(ruleset: Ruleset) -> None:
    """They are stored in English and translated when shown. One that exists keeps its roster."""
    for demo in READY_MADE:
        warband, _is_new = Warband.objects.get_or_create(
            key=f"demo-{demo.slug}",
            defaults={
                "is_demo": True,
                "ruleset": ruleset,
                "revision_id": ruleset.newest_revision_id,
                **stored_fields(demo.in_english(newest_tables(ruleset))),
            },
        )
        if "emblem" not in warband.document:
            warband.document |= demo.crest._asdict()
            warband.save(update_fields=["document"])
