"""Modern rubber bridge."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from ..table.seats import SEATS, BoardConditions
from ..table.strains import Strain
from .laws import Laws
from .options import Option
from .results import Entry, Honours, Result, Seats


class RubberLaws(Laws):
    name = "rubber"
    known_options: ClassVar[Mapping[str, Option]] = {"doubled_bonus": Option(True)}
    scored = ("honours",)

    def entries(self, result: Result, conditions: BoardConditions) -> Iterator[Entry]:
        yield from self.contract_entries(result, conditions)
        if honours := result.honours:
            strain = result.contract.strain
            seats = honours.holder, honours.holder.partner
            yield Entry(seats, self.honour_points(honours, strain), honours.label(strain))

    def doubled_bonus(self, doubled: int) -> int:
        return super().doubled_bonus(doubled) if self.options["doubled_bonus"] else 0

    def honour_points(self, honours: Honours, strain: Strain) -> int:
        return {4: 150 if strain is Strain.NOTRUMP else 100, 5: 150}.get(honours.held, 0)

    def game_entries(self, winners: Seats, conditions: BoardConditions) -> Iterator[Entry]:
        if conditions.games[winners[0].side]:
            if self.is_vulnerable(conditions, winners[0].left()):
                yield Entry(winners, 500, "rubber, two games to one")
            else:
                yield Entry(winners, 700, "rubber in two games")

    def unfinished_entries(self, conditions: BoardConditions) -> Iterator[Entry]:
        for held, points, what in ((conditions.games, 300, "game"), (conditions.score, 100, "part score")):
            for side in (0, 1):
                if held[side] and not held[1 - side]:
                    yield Entry(SEATS[side::2], points, f"the only {what} in an unfinished rubber")

    def notes(self, result: Result, conditions: BoardConditions) -> tuple[str, ...]:
        declarer = result.contract.declarer
        if conditions.vul.includes(declarer) and not conditions.games[declarer.side]:
            return ("no rubber bonus is counted unless the games won are given",)
        return ()
