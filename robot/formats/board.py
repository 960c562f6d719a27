"""A board as the files record it: the cards, and whatever is known of what happened to them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..games.auction import Auction, Contract
from ..games.laws import Laws
from ..games.registry import LAWS, laws_set, laws_text
from ..games.rubber import RubberLaws
from ..table.calls import Call
from ..table.deals import Deal
from ..table.drawing import call_rows, short_name
from ..table.errors import IllegalCallError, InvalidValueError
from ..table.hands import Card, Hand
from ..table.seats import BoardConditions, Seat
from ..table.templating import drawn

DUPLICATE = Laws()
LAWS_TAG = "Laws"
_TAGS_OF_ONE_TABLE = (
    *("Contract", "Declarer", "Result", "Note", "BidSystemNS", "BidSystemEW", "Termination", LAWS_TAG),
)


class MadeCall(NamedTuple):
    call: Call
    alert: bool = False
    note: str = ""
    """What the call means."""
    remarks: tuple[str, ...] = ()
    """Annotations and commentary in PBN's spelling, such as "$2" or "{too timid}"."""


class PlayedCard(NamedTuple):
    seat: Seat
    card: Card | None
    """None where the record leaves a card out."""
    note: str = ""
    remarks: tuple[str, ...] = ()


class Tag(NamedTuple):
    name: str
    value: str
    rows: tuple[str, ...] = ()
    """The lines under the tag, if it heads a table."""


class Comment(NamedTuple):
    text: str
    """In PBN's spelling: "{text}", "; text" or "% text"."""
    after: str = ""
    """The PBN tag that it follows, or nothing at the head of the board."""


@dataclass(frozen=True, slots=True)
class Board:
    number: int | None = None
    conditions: BoardConditions = field(default_factory=BoardConditions)
    hands: tuple[Hand | None, ...] = (None, None, None, None)
    """North's first, so that a Seat indexes it. An unknown hand is None."""
    calls: tuple[MadeCall, ...] = ()
    players: tuple[str, ...] = ("", "", "", "")
    """North first. An unknown name is empty."""
    play: tuple[PlayedCard, ...] = ()
    """In the order played."""
    tricks: int | None = None
    """How many declarer took."""
    stated_contract: Contract | None = None
    """A contract that the file names and the calls do not lead to. Read `contract` instead."""
    tags: tuple[Tag, ...] = ()
    """All else that the file says, under PBN's names: Event, Date, Room and so on."""
    comments: tuple[Comment, ...] = ()
    line: int = field(default=0, compare=False)
    """Where the board starts in its file."""
    is_paused: bool = False
    """Whether the auction or the play is to be continued, which PBN marks with +."""

    @property
    def deal(self) -> Deal | None:
        """The four hands, if all are known."""
        known = tuple(hand for hand in self.hands if hand is not None)
        return Deal(known) if len(known) == 4 else None

    @property
    def laws(self) -> Laws:
        """Those of duplicate, unless the Laws tag names another game."""
        return laws_in(self.tag(LAWS_TAG))

    @property
    def auction(self) -> Auction:
        return Auction(self.laws, self.conditions.dealer).extended(made.call for made in self.calls)

    @property
    def contract(self) -> Contract | None:
        """None if the board was passed out, or its auction is not over."""
        if self.stated_contract or not self.calls:
            return self.stated_contract
        try:
            auction = self.auction
        except IllegalCallError:  # A board made by hand may hold any calls.
            return None
        return auction.contract if auction.turn is None else None

    def __repr__(self) -> str:
        calls = " ".join(str(made.call) for made in self.calls)
        return f"<Board {self.number or '?'}{': ' * bool(calls)}{calls}>"

    def _repr_html_(self) -> str:
        callers = [self.conditions.dealer.left(turn) for turn in range(len(self.calls))]
        if self.laws is not DUPLICATE:
            callers = list(self.auction.callers)
        cells = [short_name(made.call) + "!" * made.alert for made in self.calls]
        heading = (
            f"Board {self.number or '?'}. Dealer {self.conditions.dealer}. Vulnerable: {self.conditions.vul}."
        )
        return drawn("board", heading, self.hands, self.players, call_rows(callers, cells, None))

    def tag(self, name: str) -> str:
        """The value of one of `tags`, or an empty string."""
        return next((tag.value for tag in self.tags if tag.name.lower() == name.lower()), "")

    def with_calls(self, calls: Iterable[MadeCall], laws: Laws = DUPLICATE) -> Board:
        """The same board bid afresh: the players, play and result of the old auction are left behind."""
        tags = tuple(
            tag
            for tag in self.tags
            if tag.name not in _TAGS_OF_ONE_TABLE and (tag.rows or not tag.name.startswith("Score"))
        )
        comments = tuple(c for c in self.comments if c.after not in ("Auction", "Play", "Note"))
        if game := other_game(laws):
            tags += (Tag(LAWS_TAG, game),)
        return Board(
            self.number,
            self.conditions,
            self.hands,
            tuple(calls),
            tags=tags,
            comments=comments,
            line=self.line,
        )


def other_game(laws: Laws) -> str:
    """What a file must say of these laws: nothing, if the auction is that of duplicate."""
    return "" if type(laws) is Laws or isinstance(laws, RubberLaws) else laws_text(laws)


def laws_in(tag: str) -> Laws:
    """Another program's tag of the same name, such as "2017", names no game of ours."""
    name, *settings = tag.lower().split() or [""]
    try:
        return laws_set(name, settings) if name in LAWS else DUPLICATE
    except InvalidValueError:
        return DUPLICATE


def remark(text: str) -> str:
    """Free text as PBN commentary."""
    text = " ".join(text.split())
    return f"; {text}" if "}" in text or "{" in text else f"{{{text}}}"


def remark_text(commentary: str) -> str:
    """The words of PBN commentary, or nothing for an annotation or a directive."""
    if commentary.startswith("{"):
        return commentary[1:-1].strip()
    return commentary[1:].strip() if commentary.startswith(";") else ""
