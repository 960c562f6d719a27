"""One LIN game as a board."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import dropwhile
from typing import NamedTuple

from ...games.auction import Auction
from ...games.contracts import Contract
from ...table.calls import DOUBLE, PASS, REDOUBLE, Call
from ...table.errors import BridgeError, InvalidCallError, InvalidValueError, quoted
from ...table.hands import Card
from ...table.seats import BoardConditions, Seat, Vulnerability
from ...table.text import plain
from ..board import DUPLICATE, Board, Comment, MadeCall, PlayedCard, Tag, remark
from ..errors import DamagedBoardError
from ..neighbours import DEAL, DEALER, END, FOURTH_HAND, VUL, Record
from ..notation import (
    CARDS,
    Hands,
    board_number,
    parse_call,
    parse_card,
    parse_contract,
    parse_hands,
    parse_tricks,
    seated,
    trumps,
)
from ..play import check_play, holder, tricks_won, winner
from .scanner import FAULT, TITLE, UNCLOSED, Pair

MARK = "<mark>"
"""A pair that other formats add: * for an alert, or an annotation in PBN's spelling."""
_VULNERABLE = dict(zip("o0neb", ("none", "none", "ns", "ew", "both"), strict=True))
_LETTER_CALLS = {"p": PASS, "-": PASS, "d": DOUBLE, "r": REDOUBLE}
_CALL = re.compile(r"[?\s,]*(?:([1-7](?:nt?|[shdc])|-|pass|ap|(?:re?)?(?:double|dbl)|xx?|[pdr])([!*]*)|$)")
_CONTRACT_ONLY = re.compile(r"-\s*([1-7](?:nt?|[shdc])(?:x{1,2}|r)?[nesw]x{0,2})")
_CARD = re.compile(r"[shdc](?:10|[2-9tjqka])|\S+", re.IGNORECASE)
_LAYOUT = frozenset(("st", "rh", "pg"))


@dataclass
class Match:
    """What a tournament file's header says of all its boards."""

    tags: list[Tag] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    results: list[str] = field(default_factory=list)
    first_board: int | None = None
    last_board: int | None = None
    names_by_board: list[str] = field(default_factory=list)
    is_numbered: bool = False
    """Whether a board's number gives its vulnerability where the record does not."""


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


def read_game(pairs: Sequence[Pair], match: Match) -> Record | DamagedBoardError:
    game = _Game(match, next((pair.line for pair in pairs if pair.key != TITLE), pairs[0].line))
    try:
        return game.record(pairs)
    except BridgeError as error:
        return DamagedBoardError(error, game.line, board=_sound_part(pairs, match, game.start)).of(
            game.number
        )


def _sound_part(pairs: Sequence[Pair], match: Match, line: int) -> Board | None:
    """The board without its play, or else without its auction too."""
    for dropped in (("pc", "mc"), ("mb", "pc", "mc")):
        cut = next((index for index, pair in enumerate(pairs) if pair.key in dropped), len(pairs))
        kept = [*pairs[:cut], *(pair for pair in pairs[cut:] if pair.key in ("md", "sv", "ah", "pn"))]
        with suppress(BridgeError):
            board = _Game(match, line).record(kept).board
            if any(board.hands) and (not board.calls or board.auction.turn is None):
                return board
    return None


class _Game:
    def __init__(self, match: Match, line: int) -> None:
        self.match = match
        self.start = self.line = line
        self.number: int | None = None
        self.place: int | None = None
        """The number in qx, which finds the board's result in a match's header."""
        self.room = ""
        self.dealer: Seat | None = None
        self.vul: Vulnerability | None = None
        self.named_contract: Contract | None = None
        self.dashes_pass = True
        self.has_header = False
        self.hands: Hands = (None, None, None, None)
        self.names: list[str] = []
        self.calls: list[_Call] = []
        self.cards: list[_Card] = []
        self.claim: int | None = None
        self.claim_line = line
        self.tags: list[Tag] = []
        self.comments: list[Comment] = []

    def record(self, pairs: Sequence[Pair]) -> Record:
        keys = {pair.key for pair in pairs}
        self.dashes_pass = not any(key == "mb" and "p" in value.lower() for key, value, _ in pairs)
        self.has_header = "vg" in keys
        for key, value, self.line in pairs:
            self.take(key, value)
        board, is_bid_out = self.board()
        has_page_end = any(pair.key == "pg" for pair in dropwhile(lambda pair: pair.key != "md", pairs))
        is_claimed_early = bool(board.tricks and board.calls and not board.contract)
        states = {
            DEALER: self.dealer is not None,
            VUL: self.vul is not None,
            FOURTH_HAND: any(key == "md" and value.count(",") >= 3 for key, value, _ in pairs),
            END: UNCLOSED not in keys and (is_bid_out or has_page_end) and not is_claimed_early,
        }
        if not keys & {"qx", "rh", "ah"} and not keys >= {"pn", "st"}:  # Typed by hand, so it may be brief.
            states = {part: True for part in states if states[part]}
        return Record(board, {DEAL: "md" in keys} | states)

    def take(self, key: str, value: str) -> None:
        if key == FAULT:
            raise InvalidValueError(value)
        if not value or key in _LAYOUT:
            return
        match key:
            case "mb":
                self._calls(value)
            case "pc" if value in CARDS:
                self.cards.append(_Card(CARDS[value], self.line, []))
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
                if self.has_header and self.place is None and not any(self.hands):
                    self.match.names = self.names
            case "pw":
                self.match.names_by_board = [name.strip() for name in value.split(",")]
            case "qx":
                self._place(value)
            case "ah":
                self._heading(value)
            case "mc":
                self.claim, self.claim_line = parse_tricks(value), self.line
            case "vg":
                self._header([part.strip() for part in value.split(",")])
            case "rs":
                self.match.results = value.split(",")
            case "ub" | "up":
                undone = self.calls if key == "ub" else self.cards
                del undone[max(0, len(undone) - (board_number(value) or 1)) :]
            case "nt" | "at" | "an":
                self._commentary(remark(value))
            case _ if key == MARK:
                self._mark(value)
            case _ if key == TITLE:
                self.comments.append(Comment(remark(value)))
            case _ if value in ("mb", "an", "pc", "pg", "md", "sv", "mc", "qx"):
                raise InvalidValueError(f"a | is missing or to spare ahead of {quoted(f'{key}|{value}|')}")
            case _:
                self.tags.append(Tag(f"Lin_{key}", value))

    def _calls(self, value: str) -> None:
        text, at = plain(value).lower(), 0
        if named := _CONTRACT_ONLY.fullmatch(text):
            bid, doubled, declarer, _ = parse_contract(named[1])
            self.named_contract = None if declarer is None else Contract(bid, doubled, declarer)
            return
        # Beside passes that are spelled out, a dash only pads the first round or parts two calls.
        dashes_pass = self.dashes_pass or (bool(self.calls) and not text.strip("-! "))
        while at < len(text):
            found = _CALL.match(text, at)
            if not found:
                raise InvalidCallError(f"{quoted(value)} is not a call: LIN writes 1H, 3N, p, d or r")
            if found[1] == "ap":
                while len(self.calls) < 4 or any(made.call is not PASS for made in self.calls[-3:]):
                    self.calls.append(_Call(PASS, False, self.line, [], []))
            elif found[1] and (found[1] != "-" or dashes_pass):
                call = _LETTER_CALLS.get(found[1]) or parse_call(found[1])
                self.calls.append(_Call(call, bool(found[2]), self.line, [], []))
            at = found.end()

    def _deal(self, value: str) -> None:
        if value[0] in "1234":
            self.dealer = Seat.SOUTH.left(int(value[0]) - 1)
        elif value[0] in "56789":
            raise InvalidValueError(f"{value[0]} is not a dealer: LIN counts from 1, South, to 4, East")
        hands = value.lstrip("01234").rstrip(", ").split(",")
        self.hands = seated(parse_hands([hand.strip() for hand in hands]), Seat.SOUTH)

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
        event, stage, scoring, first, last, home, _, visitors = (parts + [""] * 8)[:8]
        scoring = {"I": "IMP", "P": "MP", "B": "BAM"}.get(scoring.upper(), scoring)
        values = {"Event": event, "Scoring": scoring, "Stage": stage, "HomeTeam": home, "VisitTeam": visitors}
        self.match.tags = [Tag(name, value) for name, value in values.items() if value]
        self.match.first_board, self.match.last_board = board_number(first), board_number(last)
        self.match.names, self.match.names_by_board, self.match.results = [], [], []

    def _mark(self, mark: str) -> None:
        if not self.calls:
            raise InvalidValueError("an annotation follows no call")
        if mark != "*":
            self._commentary(mark)
        else:
            self.calls[-1] = self.calls[-1]._replace(alert=True)

    def _commentary(self, text: str) -> None:
        if latest := self.cards or self.calls:
            latest[-1].remarks.append(text)
        else:
            self.comments.append(Comment(text))

    def board(self) -> tuple[Board, bool]:
        """The board, and whether its auction is over."""
        marked = BoardConditions.of_board(self.number or 1)
        dealer = marked.dealer if self.dealer is None else self.dealer
        is_numbered = self.match.is_numbered or self.place is not None or self.match.first_board is not None
        vul = self.vul or (marked.vul if is_numbered else Vulnerability.NONE)
        auction = Auction(DUPLICATE, dealer)
        for made in self.calls:
            self.line = made.line
            auction = auction.after(made.call)
        reached = auction.contract if auction.turn is None else None
        listed, listed_tricks = self._listed_result()
        contract = self.named_contract or listed if auction.turn is not None else reached
        play = self._play(contract)
        if self.claim and auction.turn is None and not reached:
            self.line = self.claim_line
            raise InvalidValueError("tricks are claimed, but the board is passed out")
        results = (self.claim, tricks_won(play, contract), listed_tricks if listed == contract else None)
        board = Board(
            self.number,
            BoardConditions(dealer, vul),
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
        return board, auction.turn is None

    def _players(self) -> tuple[str, ...]:
        """Eight names are the open room's and then the closed room's, each from South."""
        names = self.names or self._listed_names()
        if not names and self.place is not None and (self.room != "Closed" or len(self.match.names) > 4):
            names = self.match.names
        if len(names) == 8:
            names = names[4:] if self.room == "Closed" else names[:4]
        if any(names[4:]):
            raise InvalidValueError(f"pn lists {len(names)} names, not four or eight")
        south, west, north, east = (names + [""] * 4)[:4]
        return north, east, south, west

    def _listed_names(self) -> list[str]:
        """pw has four names for each board of the header, or for each of its two rooms, or for all."""
        names, first, last = self.match.names_by_board, self.match.first_board, self.match.last_board
        if len(names) > 4 and self.place is not None and first is not None and last is not None:
            each = next((size for size in (8, 4) if len(names) >= size * (last - first + 1)), 0)
            if each and first <= self.place <= last:
                return names[(self.place - first) * each :][:each]
        return names if len(names) in (4, 8) else []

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
