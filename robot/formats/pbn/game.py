"""One PBN game as a board."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TypeVar

from ...games.contracts import Contract
from ...table.calls import PASS
from ...table.errors import BridgeError, InvalidValueError, quoted
from ...table.seats import BoardConditions, Seat, Vulnerability, parse_pair
from ..board import LAWS_TAG, Board, Comment, MadeCall, PlayedCard, Tag, laws_in, remark
from ..errors import DamagedBoardError
from ..neighbours import DEAL, DEALER, END, FIRST_SEAT, FOURTH_HAND, VUL, Record
from ..notation import (
    Hands,
    board_number,
    is_passed_out,
    parse_contract,
    parse_deal,
    parse_seat,
    parse_tricks,
    parse_vul,
    trumps,
)
from ..play import tricks_so_far
from .grouping import is_calls_or_cards
from .history import HISTORY_TAG, format_history, parse_history
from .meanings import with_meanings
from .scanner import BLANK, COMMENT, FAULT, MANDATORY, OUR_NOTES, PLAYERS, SECTIONS, TEXT, Item
from .sections import Section, looks_like_section, read_auction, read_play

T = TypeVar("T")

_FIELDS = frozenset((*MANDATORY, "PartScore", "Games"))
_DESCRIPTIVE = ("Event", "Site", "Date", "Scoring")
_CALLS = re.compile(r"\s*(?:(?:[1-7](?:NT?|[SHDC])|Pass|XX?)(?:\s+=[0-9]+=)?(?:\s+|$)){3}", re.IGNORECASE)
_TRICKS = {str(tricks): tricks for tricks in range(14)}


class Game:
    def __init__(self, items: list[Item]) -> None:
        self.line = next((item.line for item in items if item.is_tag), 1)
        self.names = {item.kind for item in items if item.kind[0] != "<"}
        self.fields: dict[str, Item] = {}
        self.tags: list[tuple[str, str, list[str]]] = []
        self.comments: list[Comment] = []
        self.sections: dict[str, Section] = {}
        self.loose_notes: list[str] = []
        self._sort(items)

    def _sort(self, items: list[Item]) -> None:
        last_tag = ""
        section: Section | None = None
        rows: list[str] | None = None
        after_blank = double_spaced = False
        for item in items:
            kind, text, line = item
            if kind in _FIELDS:
                last_tag, rows, double_spaced, after_blank = kind, None, False, False
                if text != "?":
                    self._field(item)
                continue
            if kind is BLANK:
                after_blank = True
                continue
            if kind is OUR_NOTES:
                if section:
                    section.notes_alert = False
                continue
            in_section = section is not None and last_tag == section.head.kind
            if kind is FAULT:
                raise DamagedBoardError(text, line)
            if kind is COMMENT:
                if section and in_section and text[0] != "%":
                    section.items.append(item)
                else:
                    self.comments.append(Comment(text, last_tag))
                continue
            if kind is TEXT:
                if section and in_section and section.goes_on_with(text, after_blank):
                    section.items.append(item)
                elif rows == [] and _CALLS.match(text) and not re.search("(?i)table|auction|bid", last_tag):
                    raise DamagedBoardError("these calls stand under no Auction tag", line)
                elif rows is not None and (not after_blank or double_spaced or _awaits_rows(last_tag, rows)):
                    double_spaced = after_blank
                    rows.append(text)
                else:
                    self._stray_text(item, last_tag, section)
                    continue
            else:
                last_tag, rows, double_spaced = kind, None, False
                if kind in SECTIONS:
                    section = self.sections.setdefault(kind, Section(item))
                    section.begin(item)
                elif kind == "Note":
                    if not (section and section.add_note(text.strip())):
                        self.loose_notes.append(text.strip())
                else:
                    rows = []
                    self.tags.append((kind, text.strip(), rows))
            after_blank = False
        for section in self.sections.values():
            section.settle()
        if auction := self.sections.get("Auction"):
            self.loose_notes = [note for note in self.loose_notes if not auction.add_stray_note(note)]
            if (play := self.sections.get("Play")) and play.notes:
                auction.take_stray_notes(play)

    def _field(self, item: Item) -> None:
        """The standard ignores a tag that comes again."""
        name, text, line = item
        value = text.strip()
        if value:
            known = self.fields.setdefault(name, item if value is text else Item(name, value, line))
            if known.text != value and name in _DESCRIPTIVE:
                self.tags.append((name, value, []))

    def _stray_text(self, item: Item, last_tag: str, section: Section | None) -> None:
        """A title or a dealing program's statistics become commentary, but pieces of a board must not."""
        if re.search(r"\bmd\||handviewer\.html\?|^\{\"", item.text):
            raise DamagedBoardError("this line is in another format than the PBN before it", item.line)
        if last_tag == "Note" and section and looks_like_section(item.text):
            section.items.append(item)
        elif last_tag and _CALLS.match(item.text):
            raise DamagedBoardError("these calls stand under no Auction tag", item.line)
        elif is_calls_or_cards(item.text) and (last_tag or "Deal" not in self.names):
            raise DamagedBoardError("these calls or cards stand under no Auction or Play tag", item.line)
        else:
            self.comments.append(Comment(remark(item.text), "Result" if section else last_tag))

    @property
    def is_board(self) -> bool:
        return any(name in self.fields for name in ("Deal", "Board", "Contract")) or any(
            section.items for section in self.sections.values()
        )

    def adopt(self, heading: Game) -> None:
        """Take over what stood above this board without being a board itself."""
        for name, item in heading.fields.items():
            if name not in _DESCRIPTIVE or self.fields.setdefault(name, item).text != item.text:
                self.comments.append(Comment(remark(f"{name}: {item.text}")))
        own = {name for name, _, _ in self.tags}
        self.tags += [tag for tag in heading.tags if tag[0] not in own]
        self.loose_notes += heading.loose_notes
        self.comments[:0] = [Comment(comment.text) for comment in heading.comments]

    def value(self, name: str, parse: Callable[[str], T]) -> T | None:
        item = self.fields.get(name)
        return _at(item.line, parse, item.text) if item else None

    def keep_as_tag(self, name: str) -> None:
        if name in self.fields:
            self.tags.append((name, self.fields[name].text, []))

    def record(self) -> Record:
        board, names = self._board(), self.names
        states = {
            DEAL: "Deal" in names,
            VUL: "Vulnerable" in names,
            DEALER: bool({"Dealer", "Auction"} & names),
        }
        if "Deal" in self.fields:
            states[FOURTH_HAND] = self.fields["Deal"].text.count(" ") >= 3
            states[FIRST_SEAT] = ":" in self.fields["Deal"].text
        if board.stated_contract and board.calls and not self.sections["Auction"].is_closed:
            auction = board.auction
            states[END] = auction.turn is None or auction.contract == board.stated_contract
        elif "Result" in names or "Auction" in names:
            states[END] = True
        elif names.issuperset(MANDATORY[:3] + PLAYERS):
            states[END] = False
        return Record(board, states)

    def _board(self) -> Board:
        number = self.value("Board", board_number)
        if number is None:
            self.keep_as_tag("Board")
        marked = BoardConditions.of_board(number) if number else None
        hands = self.value("Deal", parse_deal) or (None, None, None, None)
        dealer = self.value("Dealer", parse_seat)
        calls, reached, first_caller = self._auction(dealer)
        if dealer is None:
            dealer = first_caller if first_caller is not None else self._likely_dealer(marked)
        conditions = self._conditions(dealer, marked)
        contract, tricks = self._result(reached, passed_out=[made.call for made in calls] == [PASS] * 4)
        play = self._play(hands, contract)
        is_paused = self._is_paused(play, contract, tricks)
        if is_paused and tricks is not None and "Play" in self.sections:
            tricks = None
            self.keep_as_tag("Result")
        for name, section in self.sections.items():
            self.comments += [Comment(text, name) for text in section.loose_comments]
            self.tags += [("Note", note, []) for note in section.unused_notes()]
        self.tags += [("Note", note, []) for note in self.loose_notes]
        fields = self.fields
        tags = [Tag(name, fields[name].text) for name in _DESCRIPTIVE if name in fields]
        tags += [Tag(name, value, tuple(rows)) for name, value, rows in self.tags]
        players = tuple(fields[name].text if name in fields else "" for name in PLAYERS)
        stated = contract if contract != reached else None
        calls, comments = with_meanings(calls, self.comments) if self.comments else (calls, [])
        table = (calls, players, play, tricks, stated)
        return Board(number, conditions, hands, *table, tuple(tags), tuple(comments), self.line, is_paused)

    def _conditions(self, dealer: Seat, marked: BoardConditions | None) -> BoardConditions:
        vul, score, games = marked.vul if marked else Vulnerability.NONE, (0, 0), (0, 0)
        history = next((tag for tag in self.tags if tag[0] == HISTORY_TAG), None)
        if history and history[1] not in ("", "?"):
            score, games = _at(self.line, parse_history, history[1])
            scoring = self.value("Scoring", str.lower) or ""
            if "chicago" in scoring or "cavendish" in scoring:
                games = (0, 0)  # There the deal, and not the games won, settles who is vulnerable.
            else:
                vul = Vulnerability.of(games[0] > 0, games[1] > 0)
            if history[1] == format_history(score):
                self.tags.remove(history)
        return BoardConditions(
            dealer,
            self.value("Vulnerable", parse_vul) or vul,
            self.value("PartScore", lambda text: parse_pair(text, "the part score")) or score,
            self.value("Games", lambda text: parse_pair(text, "the games")) or games,
        )

    def _is_paused(self, play: tuple[PlayedCard, ...], contract: Contract | None, tricks: int | None) -> bool:
        """Play that stops without a * is not over, if the Result tag only counts the tricks so far."""
        if any(section.is_paused for section in self.sections.values()):
            return True
        if not contract or not 0 < len(play) <= 48 or self.sections["Play"].is_closed:
            return False
        return tricks == tricks_so_far(play, contract)

    def _likely_dealer(self, marked: BoardConditions | None) -> Seat:
        if marked:
            return marked.dealer
        first, colon, _ = self.fields["Deal"].text.partition(":") if "Deal" in self.fields else ("", "", "")
        return parse_seat(first) if colon else Seat.NORTH

    def _auction(self, dealer: Seat | None) -> tuple[tuple[MadeCall, ...], Contract | None, Seat | None]:
        section = self.sections.get("Auction")
        if not section or not section.items:
            return (), None, None
        game = next((value for name, value, _ in self.tags if name.title() == LAWS_TAG), "")
        auction, calls = read_auction(section, _first_seat(section, dealer), laws_in(game))
        if not calls:
            return (), None, None
        if dealer is not None and dealer != auction.dealer:
            cause = f"the dealer is {dealer}, but the auction starts with {auction.dealer}"
            raise DamagedBoardError(cause, section.head.line)
        return calls, auction.contract if auction.turn is None else None, auction.dealer

    def _result(self, reached: Contract | None, passed_out: bool) -> tuple[Contract | None, int | None]:
        """What cannot be put as a contract and a number of tricks stays among the tags."""
        stated = self.fields["Contract"].text.upper() if "Contract" in self.fields else ""
        if is_passed_out(stated):
            if not passed_out:
                self.keep_as_tag("Contract")
            return reached, None
        contract, tricks = reached, None
        declarer = self.value("Declarer", lambda text: None if text == "-" else parse_seat(text.lstrip("^")))
        if parts := self.value("Contract", lambda text: parse_contract(text, reached)):
            bid, doubled, named, tricks = parts
            seats = (declarer, named, reached.declarer if reached else None)
            declarer = next((seat for seat in seats if seat is not None), None)
            contract = None if declarer is None else Contract(bid, doubled, declarer)
        elif reached and declarer is not None:
            contract = reached._replace(declarer=declarer)
        if contract is None:
            tricks = self.value("Result", _TRICKS.get)
            for name in ("Declarer", "Contract") + ("Result",) * (tricks is None):
                self.keep_as_tag(name)
            return None, tricks
        for name in ("Declarer", "Result"):
            if name in self.fields and self.fields[name].text.startswith("^"):
                self.keep_as_tag(name)
        taken = self.value("Result", lambda text: _declarers_tricks(text, contract))
        return contract, tricks if taken is None else taken

    def _play(self, hands: Hands, contract: Contract | None) -> tuple[PlayedCard, ...]:
        section = self.sections.get("Play")
        if not section or all(item.text.strip() in ("*", "+") for item in section.items):
            return ()
        first = _first_seat(section, contract.declarer.left() if contract else None)
        return _at(section.head.line, read_play, section, first, hands, trumps(contract))


def _at(line: int, parse: Callable[..., T], *arguments: object) -> T:
    try:
        return parse(*arguments)
    except DamagedBoardError:
        raise
    except BridgeError as error:
        raise DamagedBoardError(error, line) from None


def _awaits_rows(name: str, rows: list[str]) -> bool:
    return not rows and name.endswith("Table")


def _first_seat(section: Section, expected: Seat | None) -> Seat:
    name, text, line = section.head
    if text.strip() not in ("", "?"):
        return _at(line, parse_seat, text)
    if expected is not None:
        return expected
    if all(item.kind is COMMENT or not item.text.strip("*+ ") for item in section.items):
        return Seat.NORTH
    raise DamagedBoardError(f"the {name} tag does not say who starts", line)


def _declarers_tricks(text: str, contract: Contract) -> int | None:
    text = text.lstrip("^")
    if text == "-":
        return None
    if not (found := re.fullmatch(r"(NS|EW)\s*([0-9]+)(?:\s*(NS|EW)\s*([0-9]+))?", text.upper())):
        return parse_tricks(text, contract.bid)
    if found[1] == found[3]:
        raise InvalidValueError(f"the result {quoted(text)} names one side twice")
    by_side = {found[1]: found[2], found[3]: found[4]}
    own = by_side.get(("NS", "EW")[contract.declarer.side])
    return parse_tricks(own) if own else 13 - parse_tricks(found[2])
