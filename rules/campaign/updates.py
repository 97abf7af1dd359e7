"""What every change of a warband returns, and how one that needs dice is run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

from rules.battle.questions import Answer, Answerer, Question
from rules.battle.recording import RecordedPlay
from rules.campaign.entries import Entry
from rules.campaign.warband import Company
from rules.procedures.play import Args, Play
from rules.tables import Tables


@dataclass(frozen=True, slots=True)
class Update:
    """While there is a `question`, `warband` is still the one from before."""

    warband: Company
    entries: tuple[Entry, ...] = ()
    answers: tuple[Answer, ...] = ()
    question: Question | None = None


def done(warband: Company, *entries: Entry) -> Update:
    return Update(warband.booked(*entries), entries)


def run(
    procedure: Callable[[Play, Company, Tables, *Args], Company],
    warband: Company,
    tables: Tables,
    *args: *Args,
    answers: Sequence[Answer] = (),
    answerer: Answerer | None = None,
) -> Update:
    """From its start, on `answers` first and then on the answerer's."""
    play = RecordedPlay(tables.options, tables.unarmed, None, answers, answerer)
    warband, question = play.run(procedure, warband, tables, *args)
    entries = cast(tuple[Entry, ...], tuple(play.events))
    booked = warband if question else warband.booked(*entries)
    return Update(booked, entries, tuple(play.answers), question)


def log(play: Play, entry: Entry) -> None:
    play.report(partial(replace, entry))
