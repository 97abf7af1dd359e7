"""Figures: the game's pictures of weapons, gear, fighters and emblems.

Each is a file of its own, so a page loads only those that it shows.
"""

from web.figures.catalogue import FIGHTERS_FIRST, FIGURES, GROUPS, FigureGroup
from web.figures.crests import COLOURS, Crest, crest_of
from web.figures.defaults import faction_figure, fighter_figure, item_figure, profile_figure
from web.figures.markup import (
    crest,
    figure,
    figure_choices,
    figure_url,
    plate,
    portrait,
    side_colours,
)
