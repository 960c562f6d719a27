"""Chicago, or four-deal bridge: rubber bridge in which the deal's number settles who is vulnerable."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from ..table.errors import InvalidValueError
from ..table.seats import BoardConditions, Seat, Vulnerability
from .laws import Laws
from .options import Option
from .results import BOOK_TRICKS, Entry, Result, Seats
from .rubber import RubberLaws

ROUND = 4


class ChicagoLaws(RubberLaws):
    name = "chicago"
    known_options: ClassVar[Mapping[str, Option]] = {
        **RubberLaws.known_options,
        "deals": Option(ROUND),
        "first_dealer": Option("n", ("n", "e", "s", "w")),
        "vulnerable": Option("dealer", ("dealer", "opponents")),
        "part_scores": Option("carry", ("carry", "duplicate")),
    }

    @property
    def carries_part_scores(self) -> bool:
        return self.options["part_scores"] == "carry"

    def scheduled(self, deals_played: int) -> tuple[Seat, Vulnerability]:
        """The next dealer, and who is vulnerable."""
        place = deals_played % ROUND
        dealer = Seat.parse(str(self.options["first_dealer"])).left(place)
        side = dealer.side if self.options["vulnerable"] == "dealer" else 1 - dealer.side
        one_side = Vulnerability.of(side == 0, side == 1)
        return dealer, (Vulnerability.NONE, one_side, one_side, Vulnerability.BOTH)[place]

    def check_conditions(self, conditions: BoardConditions) -> None:
        if any(conditions.games):
            raise InvalidValueError("games won change nothing at Chicago: say who is vulnerable instead")
        if any(conditions.score) and not self.carries_part_scores:
            raise InvalidValueError("with part_scores=duplicate, no part score is carried to the next deal")
        super().check_conditions(conditions)

    def entries(self, result: Result, conditions: BoardConditions) -> Iterator[Entry]:
        yield from super().entries(result, conditions)
        contract = result.contract
        points = conditions.score[contract.declarer.side] + self.contract_points(contract)
        if (result.tricks or 0) >= BOOK_TRICKS + contract.bid.level and points < self.game_points:
            ours = self.sides(result, conditions.dealer)[0]
            if not self.carries_part_scores:
                yield Entry(ours, 50, "part score")
            elif conditions.vul is Vulnerability.BOTH:
                yield Entry(ours, 100, "part score on the fourth deal")

    def game_entries(self, winners: Seats, conditions: BoardConditions) -> Iterator[Entry]:
        return Laws.game_entries(self, winners, conditions)

    def unfinished_entries(self, conditions: BoardConditions) -> Iterator[Entry]:
        yield from ()

    def notes(self, result: Result, conditions: BoardConditions) -> tuple[str, ...]:
        return ()
