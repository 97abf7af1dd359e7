"""Price the advances from whole games: `python -m tools.trait_prices`.

Each is put on sale as a skill, and the price lab's method does the rest.
"""

from dataclasses import replace

from arsenal.shipped import shipped_tables
from computer.balance import Study, findings_of
from computer.balance.cores import play_on_every_core
from rules.tables import Skill


def main() -> None:
    tables = shipped_tables()
    skills = tuple(
        Skill(slug=one.slug, name=one.name, effects=one.effects, price=one.worth)
        for one in tables.advances
        if one.effects
    )
    study = Study(replace(tables, skills=(*tables.skills, *skills)))
    for row, worth, low, high, _ in findings_of(study, play_on_every_core(study)).appraisals:
        if row in skills:
            print(f"{row.name.en}: {worth:.0f} ({low:.0f} to {high:.0f}); it costs {row.price}")


if __name__ == "__main__":
    main()
