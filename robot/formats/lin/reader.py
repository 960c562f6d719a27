"""LIN games as boards."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from ...games.auction import Auction, Contract
from ...table.calls import DOUBLE, PASS, REDOUBLE, Call
from ...table.errors import BridgeError, InvalidCallError, InvalidValueError, quoted
from ...table.hands import Card
from ...table.seats import Conditions, Seat, Vulnerability
from ...table.text import plain
from ..board import DUPLICATE, Board, Comment, MadeCall, PlayedCard, Tag, remark
from ..errors import DamagedBoardError
from ..lines import Lines
from ..notation import (
    Hands,
    board_number,
    parse_call,
    parse_card,
    parse_contract,
    parse_hand,
    parse_tricks,
    seated,
    trumps,
)
from ..play import check_play, holder, tricks_won, winner
from .scanner import FAULT, TITLE, Pair, games

_VULNERABLE = dict(zip("o0neb", ("none", "none", "ns", "ew", "both"), strict=True))
_LETTER_CALLS = {"p": PASS, "d": DOUBLE, "r": REDOUBLE}
_CALL = re.compile(r"[-?\s,]*(?:([1-7](?:nt?|[shdc])|pass|ap|(?:re?)?(?:double|dbl)|xx?|[pdr])([!*]*)|$)")
_CARD = re.compile(r"[shdc](?:10|[2-9tjqka])|\S+", re.IGNORECASE)
_LAYOUT = frozenset(("st", "rh", "pg"))


@dataclass
class Match:
    """What a tournament file's header says of all its boards."""

    tags: list[Tag] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    results: list[str] = field(default_factory=list)
    first_board: int | None = None


class _Call(NamedTuple):
    call: Call
    alert: bool
    line: int
    notes: list[str]
    remarks: list[str]


class _Card(NamedTuple):
    card: Card
    line: int
    remarks: list[str]


def read(lines: Lines) -> Iterator[Board | DamagedBoardError]:
    match = Match()
    for pairs in games(lines):
        if any(pair.key in ("md", "mb", "pc", FAULT) or (pair.key == "qx" and pair.value) for pair in pairs):
            yield read_game(pairs, match)


def read_game(pairs: Sequence[Pair], match: Match) -> Board | DamagedBoardError:
    game = _Game(match, next((pair.line for pair in pairs if pair.key != TITLE), pairs[0].line))
    try:
        for pair in pairs:
            game.line = pair.line
            game.take(pair.key, pair.value)
        return game.board()
    except BridgeError as error:
        return DamagedBoardError(f"board {game.number}: {error}" if game.number else error, game.line)


class _Game:
    def __init__(self, match: Match, line: int) -> None:
        self.match = match
        self.start = self.line = line
        self.number: int | None = None
        self.place: int | None = None
        """The number in qx, which finds the board's result in a match's header."""
        self.room = ""
        self.dealer: Seat | None = None
        self.vul = Vulnerability.NONE
        self.hands: Hands = (None, None, None, None)
        self.names: list[str] = []
        self.calls: list[_Call] = []
        self.cards: list[_Card] = []
        self.claim: int | None = None
        self.tags: list[Tag] = []
        self.comments: list[Comment] = []

    def take(self, key: str, value: str) -> None:
        if key == FAULT:
            raise InvalidValueError(value)
        if not value or key in _LAYOUT:
            return
        match key:
            case "mb":
                self._calls(value)
            case "pc":
                words = _CARD.findall(plain(value))
                self.cards += [_Card(parse_card(word), self.line, []) for word in words]
            case "an" if self.calls:
                self.calls[-1].notes.append(value)
            case "md":
                self._deal(value)
            case "sv":
                self.vul = Vulnerability.parse(_VULNERABLE.get(value.lower(), value))
            case "pn":
                self.names = [name.strip() for name in value.split(",")]
            case "qx":
                self._place(value)
            case "ah":
                self._heading(value)
            case "mc":
                self.claim = parse_tricks(value)
            case "vg":
                self._header([part.strip() for part in value.split(",")])
            case "rs":
                self.match.results = value.split(",")
            case "ub" | "up":
                undone = self.calls if key == "ub" else self.cards
                del undone[max(0, len(undone) - (board_number(value) or 1)) :]
            case "nt" | "at" | "an":
                self._commentary(remark(value))
            case _ if key == TITLE:
                self.comments.append(Comment(remark(value)))
            case _ if value in ("mb", "an", "pc", "pg", "md", "sv", "mc", "qx"):
                raise InvalidValueError(f"a | is missing or to spare ahead of {quoted(f'{key}|{value}|')}")
            case _:
                self.tags.append(Tag(f"Lin_{key}", value))

    def _calls(self, value: str) -> None:
        text, at = plain(value).lower(), 0
        while at < len(text):
            found = _CALL.match(text, at)
            if not found:
                raise InvalidCallError(f"{quoted(value)} is not a call: LIN writes 1H, 3N, p, d or r")
            if found[1] == "ap":
                while len(self.calls) < 4 or any(made.call is not PASS for made in self.calls[-3:]):
                    self.calls.append(_Call(PASS, False, self.line, [], []))
            elif found[1]:
                call = _LETTER_CALLS.get(found[1]) or parse_call(found[1])
                self.calls.append(_Call(call, bool(found[2]), self.line, [], []))
            at = found.end()

    def _deal(self, value: str) -> None:
        if value[0] in "1234":
            self.dealer = Seat.SOUTH.left(int(value[0]) - 1)
        elif value[0] in "56789":
            raise InvalidValueError(f"{value[0]} is not a dealer: LIN counts from 1, South, to 4, East")
        hands = value.lstrip("01234").rstrip(", ").split(",")
        self.hands = seated([parse_hand(hand.strip()) for hand in hands], Seat.SOUTH)

    def _place(self, value: str) -> None:
        if self.names:
            self.match.names = self.names
        if found := re.match(r"([oc]?)\s*([0-9]{1,18})", value.lower()):
            self.place = int(found[2])
            self.number = self.place if self.number is None else self.number
            two_rooms = self.match.tags or len(self.match.names) > 4 or "open" in value.lower()
            self.room = "Closed" if found[1] == "c" else "Open" if found[1] and two_rooms else ""

    def _heading(self, value: str) -> None:
        if found := re.fullmatch(r"(?:[^\W\d]+\.?\s*)?#?([0-9]{1,18})", value):
            self.number = int(found[1])
        else:
            self.tags.append(Tag("Description", value))

    def _header(self, parts: list[str]) -> None:
        event, stage, scoring, first, _, home, _, visitors = (parts + [""] * 8)[:8]
        scoring = {"I": "IMP", "P": "MP", "B": "BAM"}.get(scoring.upper(), scoring)
        values = {"Event": event, "Scoring": scoring, "Stage": stage, "HomeTeam": home, "VisitTeam": visitors}
        self.match.tags = [Tag(name, value) for name, value in values.items() if value]
        self.match.first_board = board_number(first)
        self.match.names, self.match.results = [], []

    def _commentary(self, text: str) -> None:
        if latest := self.cards or self.calls:
            latest[-1].remarks.append(text)
        else:
            self.comments.append(Comment(text))

    def board(self) -> Board:
        dealer = Conditions.of_board(self.number or 1).dealer if self.dealer is None else self.dealer
        auction = Auction(DUPLICATE, dealer)
        for made in self.calls:
            self.line = made.line
            auction = auction.after(made.call)
        reached = auction.contract if auction.turn is None else None
        listed, listed_tricks = self._listed_result()
        contract = listed if auction.turn is not None else reached
        play = self._play(contract)
        results = (self.claim, tricks_won(play, contract), listed_tricks if listed == contract else None)
        return Board(
            self.number,
            Conditions(dealer, self.vul),
            self.hands,
            tuple(MadeCall(c.call, c.alert, "; ".join(c.notes), tuple(c.remarks)) for c in self.calls),
            self._players(),
            play,
            next((tricks for tricks in results if tricks is not None), None),
            contract if contract != reached else None,
            (*self.match.tags, *([Tag("Room", self.room)] if self.room else []), *self.tags),
            tuple(self.comments),
            self.start,
        )

    def _players(self) -> tuple[str, ...]:
        """Eight names are the open room's and then the closed room's, each from South."""
        names = self.names
        if not names and self.place is not None and (self.room != "Closed" or len(self.match.names) > 4):
            names = self.match.names
        if len(names) == 8:
            names = names[4:] if self.room == "Closed" else names[:4]
        if any(names[4:]):
            raise InvalidValueError(f"pn lists {len(names)} names, not four or eight")
        south, west, north, east = (names + [""] * 4)[:4]
        return north, east, south, west

    def _listed_result(self) -> tuple[Contract | None, int | None]:
        if self.place is not None and self.match.first_board is not None:
            index = 2 * (self.place - self.match.first_board) + (self.room == "Closed")
            if 0 <= index < len(self.match.results):
                # The list also holds passes, adjusted scores and gaps, which name no contract.
                with suppress(BridgeError):
                    bid, doubled, declarer, tricks = parse_contract(self.match.results[index])
                    if declarer is not None:
                        return Contract(bid, doubled, declarer), tricks
        return None, None

    def _play(self, contract: Contract | None) -> tuple[PlayedCard, ...]:
        if not self.cards:
            return ()
        if contract is None:
            self.line = self.cards[0].line
            raise InvalidValueError("cards are played, but the auction reaches no contract")
        play: list[PlayedCard] = []
        seat = contract.declarer.left()
        for card, line, remarks in self.cards:
            self.line = line
            if len(play) % 4 == 0 and (leader := holder(card, self.hands, seat)) != seat:
                seat, remarks = leader, ["^L", *remarks]
            play.append(PlayedCard(seat, card, "", tuple(remarks)))
            seat = seat.left() if len(play) % 4 else winner(play[-4:], trumps(contract))
        check_play(play, self.hands)
        return tuple(play)
