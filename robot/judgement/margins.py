"""How much a call must gain for the robot to leave the book: more, the more it rests on the opponents."""

from __future__ import annotations

from ..engine.auction.position import Position
from ..engine.tables.candidates import Candidate
from .choices import FactsWithBook
from .settings import Scoring


def margin(
    position: Position, book: Candidate, scoring: Scoring, is_loosened: bool, more_penalties: float
) -> float:
    """`more_penalties` is the share of the deals on which the call doubles them, less the book's share."""
    figure, rulebook = position.figure, position.rulebook
    imps: float = (
        FactsWithBook(position.facts, book).value(rulebook.binder.figure("judgement_margin"))
        + figure("judgement_margin_if_misread") * is_loosened
        + figure("judgement_margin_for_a_penalty") * max(more_penalties, 0)
    )
    if scoring == "rubber":
        return imps * figure("games_to_an_imp") * rulebook.laws.game_points
    return imps * figure("percent_to_an_imp") if scoring == "matchpoints" else imps
