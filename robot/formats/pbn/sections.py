"""The auction and play sections of a PBN game."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from ...games.auction import Auction
from ...games.laws import Laws
from ...table.calls import PASS
from ...table.errors import (
    BridgeError,
    IllegalCallError,
    InvalidCallError,
    InvalidHandError,
    quoted,
)
from ...table.seats import Seat
from ...table.strains import Strain
from ...table.text import plain
from ..board import MadeCall, PlayedCard, remark
from ..errors import DamagedBoardError
from ..notation import CARDS, Hands, parse_call, parse_card
from ..play import check_play, holder, winner
from .meanings import says_natural
from .scanner import COMMENT, Item

_TOKEN = re.compile(r"=[0-9]+=|\$[0-9]+|[!?]{1,2}|\^\w|(?i:all +pass|[1-7] (?:NT?|[SHDC])\b)|\w+|[^\s,]")
_SECTION_LINE = re.compile(
    r"(?:[-+*]?\s)*+(?:[-+*]?$|[=$][0-9]|\^[ISRL]|[0-9](?:[A-Z]| ?NT| [SHDC])\b"
    r"|(?:P|PASS|AP|AC|ALL PASS|XX?|DBL|RDBL|[SHDC](?:10|[2-9TJQKA]))\b)",
    re.IGNORECASE,
)
_BARE_WORDS = re.compile(r"(?:(?:Pass|XX?|[1-7](?:NT|[SHDC])|[SHDC][2-9TJQKA])(?: +|$))+")
_ALERT = re.compile(r"alert(?:[.:!]\s*|$)", re.IGNORECASE)
_SUFFIXES = ("!", "?", "!!", "??", "!?", "?!")


def looks_like_section(text: str) -> bool:
    return bool(_SECTION_LINE.match(plain(text)))


@dataclass(slots=True)
class _Entry:
    word: str
    line: int
    marks: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Section:
    head: Item
    items: list[Item] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    used_notes: set[str] = field(default_factory=set)
    ambiguous_notes: set[str] = field(default_factory=set)
    loose_comments: list[str] = field(default_factory=list)
    """Commentary that follows no call or card."""
    notes_alert: bool = True
    stray_notes: set[str] = field(default_factory=set)
    """Those given outside the auction's section, where the standard puts no alert."""
    earlier: tuple[Item, list[Item]] | None = None
    """The head and items that came before the tag was repeated."""

    def begin(self, head: Item) -> None:
        if head is not self.head:
            self.settle()
            self.earlier, self.head, self.items = (self.head, self.items), head, []

    def settle(self) -> None:
        """Of a section given twice, keep the fuller. The other may hold nothing that it lacks."""
        if self.earlier:
            both, self.earlier = ((self.head, self.items), self.earlier), None
            shorter, longer = sorted(both, key=lambda given: len(_words(given[1])))
            words = _words(shorter[1])
            if words != _words(longer[1])[: len(words)] or (words and shorter[0].text != longer[0].text):
                raise DamagedBoardError(f"the {self.head.kind} tag is given twice", self.head.line)
            self.head, self.items = longer
            self.loose_comments += [item.text for item in shorter[1] if not words]

    @property
    def is_closed(self) -> bool:
        return any(item.kind is not COMMENT and item.text.endswith(("*", "+")) for item in self.items)

    @property
    def is_paused(self) -> bool:
        return any("+" in item.text and item.kind is not COMMENT for item in self.items)

    def goes_on_with(self, text: str, after_blank: bool) -> bool:
        """Whether a line is more calls or cards, and not prose that happens to follow them."""
        if looks_like_section(text):
            return True
        if after_blank:
            return False
        lines = [item.text.upper() for item in self.items[-52:] if item.kind is not COMMENT]
        words = re.findall(r"\*|\b[0-9]?[A-Z]\w*", plain(" ".join(lines)))
        if words[-1:] in (["*"], ["AP"]) or self.is_paused:
            return False
        if self.head.kind == "Play":
            return len(words) < 52
        return len(words) < 4 or not set(words[-3:]) <= {"P", "PASS"}

    def entries(self) -> list[_Entry]:
        """Each call or card, with the annotations that belong to it."""
        entries: list[_Entry] = []
        ahead: list[str] = []
        starred = 0
        is_over = False
        for item in self.items:
            if item.kind is not COMMENT:
                if is_over and item.text.strip("* "):
                    raise DamagedBoardError(
                        f"{quoted(item.text)} follows the * that ends the section", item.line
                    )
                is_over = is_over or item.text == "*"
            if not ahead and not starred and _BARE_WORDS.fullmatch(item.text):
                entries += [_Entry(word, item.line, []) for word in item.text.split()]
                continue
            for word in [item.text] if item.kind is COMMENT else _TOKEN.findall(plain(item.text)):
                if word.upper() in ("^R", "^L"):
                    ahead.append(word.upper())
                elif item.kind is COMMENT or word[0] in "!?" or (word[0] in "=$" and len(word) > 1):
                    if entries:
                        entries[-1].marks.append(word)
                    elif item.kind is COMMENT:
                        self.loose_comments.append(word)
                    elif word != "?":
                        raise DamagedBoardError(f"{quoted(word)} follows no call or card", item.line)
                elif word == "*":
                    starred = len(entries)
                else:
                    if starred == len(entries) > 0 and self.head.kind == "Auction":
                        entries[-1].marks.append("*")  # A star that does not end the auction is an alert.
                    entries.append(_Entry(word, item.line, ahead))
                    ahead = []
        return entries

    def annotations(self, marks: list[str], first_glyph: int) -> tuple[str, tuple[str, ...]]:
        """The note and the remarks that some marks stand for."""
        notes, remarks = [], []
        for mark in marks:
            if mark[0] == "=":
                key = mark.strip("=").lstrip("0")
                if key in self.ambiguous_notes:
                    raise DamagedBoardError(f"note {key or 0} is given twice", self.head.line)
                self.used_notes.add(key)
                notes.append(self.notes.get(key, ""))
            elif mark == "!" and self.head.kind == "Auction":
                # The standard means "a good call" and most people mean an alert, so it stays as written.
                remarks.append(mark)
            elif mark != "*":
                remarks.append(f"${first_glyph + _SUFFIXES.index(mark)}" if mark in _SUFFIXES else mark)
        return "; ".join(filter(None, notes)), tuple(remarks)

    def add_note(self, value: str) -> bool:
        """Take a Note tag's value, unless it has no number or its number is taken."""
        found = re.fullmatch(r"=?([0-9]+)=?\s*[:.\s]\s*(.*)", value)
        if found and self.notes.setdefault(key := found[1].lstrip("0"), found[2]) != found[2]:
            self.ambiguous_notes.add(key)
            return False
        return bool(found)

    def add_stray_note(self, value: str) -> bool:
        known = set(self.notes)
        is_taken = self.add_note(value)
        self.stray_notes |= self.notes.keys() - known
        return is_taken

    def take_stray_notes(self, play: Section) -> None:
        """Some programs put all notes at the end of the game."""
        for key in play.notes.keys() & self._references() - play._references() - self.notes.keys():
            self.add_stray_note(f"{key or 0}:{play.notes.pop(key)}")

    def _references(self) -> set[str]:
        return {word.strip("=").lstrip("0") for word in _words(self.items) if word[0] == "="}

    def unused_notes(self) -> Iterator[str]:
        return (f"{key or 0}:{text}" for key, text in self.notes.items() if key not in self.used_notes)


def _words(items: list[Item]) -> list[str]:
    return [word for item in items if item.kind is not COMMENT for word in _TOKEN.findall(plain(item.text))]


def read_auction(section: Section, first: Seat, laws: Laws) -> tuple[Auction, tuple[MadeCall, ...]]:
    """`first` sits in the first column; each dash ahead of the first call moves the dealer on."""
    auction = Auction(laws, first)
    calls: list[MadeCall] = []
    gap = False
    for entry in section.entries():
        word = entry.word.upper()
        try:
            if word in ("-", "+"):
                if word == "-" and not calls:
                    auction = Auction(laws, auction.dealer.left())
                gap = bool(calls)
                section.loose_comments += [mark for mark in entry.marks if mark[0] in "{;%"]
                continue
            if word == "AC":
                # "Any call": a bidding contest's script, which is no auction from here on.
                script = " ".join(item.text for item in section.items)
                section.loose_comments.append(remark(f"Auction {first.letter}: {script}"))
                break
            if gap:
                raise InvalidCallError(f"a call is missing before {quoted(entry.word)}: write a pass as Pass")
            if word in ("^I", "^S"):
                raise IllegalCallError(f"the auction has an insufficient bid or a call out of turn ({word})")
            if word == "AP" or word.split() == ["ALL", "PASS"]:
                while auction.turn is not None:
                    auction = auction.after(PASS)
                    calls.append(MadeCall(PASS))
            else:
                auction = auction.after(parse_call(entry.word))
                calls.append(MadeCall(auction.calls[-1]))
        except BridgeError as error:
            raise DamagedBoardError(error, entry.line) from None
        if entry.marks:
            calls[-1] = _annotated(calls[-1], entry.marks, section)
    return auction, tuple(calls)


def _annotated(made: MadeCall, marks: list[str], section: Section) -> MadeCall:
    note, remarks = section.annotations(marks, first_glyph=1)
    announced = _ALERT.match(note)
    alert = bool(announced) or "!" in marks or "*" in marks or (not note and any(m[0] == "=" for m in marks))
    if note and section.notes_alert and not says_natural(note, made.call):
        alert |= any(
            mark.strip("=").lstrip("0") not in section.stray_notes for mark in marks if mark[0] == "="
        )
    note = note[announced.end() :] if announced else note
    return MadeCall(made.call, alert or made.alert, note or made.note, made.remarks + remarks)


def read_play(section: Section, first: Seat, hands: Hands, trump: Strain | None) -> tuple[PlayedCard, ...]:
    """PBN keeps each player's cards in one column; the answer is in the order played."""
    if (plain_play := _plain_play(section, first, hands, trump)) is not None:
        return plain_play
    entries = section.entries()
    play: list[PlayedCard] = []
    leader = first
    for start in range(0, len(entries), 4):
        try:
            row = _row(section, entries[start : start + 4], first, hands)
            leader = next((seat for seat, played in row.items() if "^L" in played.remarks), leader)
            trick = [row.get(seat) or PlayedCard(seat, None) for seat in map(leader.left, range(4))]
        except InvalidHandError as error:
            raise DamagedBoardError(error, entries[start].line) from None
        play += trick
        leader = winner(trick, trump)
    while play and play[-1][1:] == (None, "", ()):
        play.pop()
    check_play(play, hands)
    return tuple(play)


def _plain_play(
    section: Section, first: Seat, hands: Hands, trump: Strain | None
) -> tuple[PlayedCard, ...] | None:
    """A short cut for the usual record: whole tricks, each card in its owner's column, no annotations."""
    words = " ".join([item.text for item in section.items]).removesuffix("*").split()
    if len(words) % 4 or len(set(words)) != len(words):
        return None
    columns = []
    for column in range(4):
        seat = first.left(column)
        hand, by_name = hands[seat], _plays_of(seat)
        if hand is None:
            return None
        holdings, cards = hand.holdings, []
        for word in words[column::4]:
            played, suit, bit = by_name.get(word, (None, 0, 0))
            if played is None or not holdings[suit] & bit:
                return None
            cards.append(played)
        columns.append(cards)
    play: list[PlayedCard] = []
    lead = 0
    for row in zip(*columns, strict=True):
        trick = row[lead:] + row[:lead]
        play += trick
        lead = (winner(trick, trump) - first) % 4
    return tuple(play)


@cache
def _plays_of(seat: Seat) -> dict[str, tuple[PlayedCard, int, int]]:
    return {name: (PlayedCard(seat, card), card.suit, 1 << card.rank) for name, card in CARDS.items()}


def _row(section: Section, entries: list[_Entry], first: Seat, hands: Hands) -> dict[Seat, PlayedCard]:
    row: dict[Seat, PlayedCard] = {}
    for column, entry in enumerate(entries):
        seat = first.left(column)
        note, remarks = section.annotations(entry.marks, first_glyph=7) if entry.marks else ("", ())
        if entry.word in ("-", "+"):
            if entry.marks:
                row.setdefault(seat, PlayedCard(seat, None, note, remarks))
            continue
        card = parse_card(entry.word)
        # Some programs list a trick in the order played, so the deal has the last word on whose card it is.
        seat = holder(card, hands, seat)
        if seat in row and (other := row[seat].card):
            raise InvalidHandError(f"{seat} plays both {other.pretty} and {card.pretty} to one trick")
        row[seat] = PlayedCard(seat, card, note, remarks)
    return row
