"""What a fighter may own and hold, and what a warband may field."""

from rules.hands import Hands
from rules.kit.grips import best_hands, carrying, hand_problems, holding, legal_hands, newly_hired
from rules.kit.owning import items_on_sale, kit_problems
from rules.kit.problems import Problem, ProblemKind
from rules.kit.warband import warband_problems
from rules.sheet import Sheet
