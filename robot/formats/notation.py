"""The pieces that every format spells alike: hands, deals, calls, cards and contracts."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import or_

from ..games.contracts import Contract
from ..table.calls import Call
from ..table.deals import cards_left
from ..table.errors import InvalidHandError, InvalidValueError, quoted
from ..table.hands import RANKS, WHOLE_SUIT, Card, Hand, parse_holding, suits_written
from ..table.seats import Seat, Vulnerability
from ..table.strains import SUITS, Strain
from ..table.text import plain

Hands = tuple[Hand | None, ...]

CARDS = {str(card): card for card in (Card(suit, rank) for suit in SUITS for rank in range(13))}
_ANY_ORDER = CARDS | {name[::-1]: card for name, card in CARDS.items()}
_BITS = {rank: 1 << place for place, rank in enumerate(RANKS)}
_PLAIN_HAND = re.compile(r"\.".join([f"([{RANKS}]*)"] * 4))
_LETTERED_HAND = re.compile("".join(f"{letter}([{RANKS}]*)" for letter in "SHDC"))
_BOARD_NUMBER = re.compile("[0-9]{1,18}")
_CONTRACT = re.compile(r"([1-7](?:NT?|[SHDC]))([X*]{0,2}|R)(?:BY)?([NESW]?)([X*]{0,2})(=|[-+][0-9]{1,2})?")

# A file repeats the same few words, and remembering them is what keeps reading fast.
parse_call = lru_cache(maxsize=512)(Call.parse)
parse_seat = lru_cache(maxsize=64)(Seat.parse)
parse_vul = lru_cache(maxsize=64)(Vulnerability.parse)


@lru_cache(maxsize=1 << 13)
def _holding(ranks: str) -> int:
    return sum(map(_BITS.__getitem__, set(ranks)))


def parse_hand(text: str) -> Hand | None:
    """A hand, or None if the text names no card."""
    if not text.strip("-–—.? SHDCshdc"):
        return None
    if found := _PLAIN_HAND.fullmatch(text) or _LETTERED_HAND.fullmatch(text):
        spades, hearts, diamonds, clubs = found.groups()
        holdings = _holding(clubs), _holding(diamonds), _holding(hearts), _holding(spades)
        if sum(map(int.bit_count, holdings)) == len(spades + hearts + diamonds + clubs):
            return Hand(holdings)
    return Hand.parse(_without_last_dot(text))


def _without_last_dot(text: str) -> str:
    """Some programs end every suit with a dot, or write a void in clubs as one."""
    return text.removesuffix(".") if text.count(".") == 4 else text


def parse_hands(texts: Sequence[str]) -> list[Hand | None]:
    """The hands of one deal. Each x becomes the lowest card of its suit that nobody else has."""
    hands = [parse_hand(text) for text in texts]
    if "x" not in "".join(texts).lower():
        return hands
    named = [_named_cards(text) if hand else (0, 0, 0, 0) for text, hand in zip(texts, hands, strict=True)]
    taken = [reduce(or_, holdings) for holdings in zip(*named, strict=True)]
    for place, hand in enumerate(hands):
        if hand:
            holdings = list(named[place])
            for suit in SUITS:
                for _ in range(hand.lengths[suit] - holdings[suit].bit_count()):
                    if taken[suit] == WHOLE_SUIT:
                        raise InvalidHandError(f"the hands have more than 13 {suit}")
                    lowest = ~taken[suit] & (taken[suit] + 1)
                    holdings[suit] |= lowest
                    taken[suit] |= lowest
            hands[place] = Hand(tuple(holdings))
    return hands


def _named_cards(text: str) -> tuple[int, ...]:
    suits = suits_written(_without_last_dot(text))
    return tuple(parse_holding(suits.get(suit, "").replace("X", ""), suit) for suit in SUITS)


def seated(hands: Sequence[Hand | None], first: Seat) -> Hands:
    """Hands given clockwise from `first`, put North first. Three hands imply the fourth."""
    if len(hands) > 4:
        raise InvalidHandError(f"a deal has four hands, not {len(hands)}")
    known = tuple(hand for hand in hands if hand is not None)
    rest = cards_left(known)
    four = [*hands, *[None] * (4 - len(hands))]
    if len(known) == 3:
        four[four.index(None)] = Hand(rest)
    return (*four[-first:], *four[:-first])


def parse_deal(text: str, default_first: Seat = Seat.NORTH) -> Hands:
    first, colon, hands = text.partition(":")
    if not colon:
        return seated(parse_hands(text.split()), default_first)
    return seated(parse_hands(hands.split()), parse_seat(first))


def format_deal(hands: Hands, first: Seat = Seat.NORTH) -> str:
    return f"{first.letter}:" + " ".join(str(hands[(first + n) % 4] or "-") for n in range(4))


def parse_card(text: str) -> Card:
    card = CARDS.get(text) or _ANY_ORDER.get(plain(text).strip().upper().replace("10", "T"))
    if card is None:
        raise InvalidHandError(f"{quoted(text)} is not a card: write cards like SA or H7")
    return card


def parse_contract(text: str, reached: Contract | None = None) -> tuple[Call, int, Seat | None, int | None]:
    """Read "4S", "3NTX" or "4HNx-1" as the bid, its doubling, and the declarer and tricks if given.

    The contract that the auction `reached` is known by its name, which in another game may have no level.
    """
    if reached and text.upper() == str(reached):
        return reached.bid, reached.doubled, None, None
    found = _CONTRACT.fullmatch("".join(plain(text).upper().split()))
    if not found:
        raise InvalidValueError(f"{quoted(text)} is not a contract: write it like 4S, 3NT or 5DX")
    bid = parse_call(found[1])
    doubled = 2 if found[2] == "R" else len(found[2] or found[4])
    declarer = parse_seat(found[3]) if found[3] else None
    return bid, doubled, declarer, parse_tricks(found[5], bid) if found[5] else None


def is_passed_out(contract: str) -> bool:
    """Whether the text that stands for a contract says, in some program's words, that there is none."""
    return bool(re.fullmatch(r"(?:ALL\s*)?P(?:AS[A-ZÉ]{0,4})?(?:[\s-]*OUT)?|AP|NP|-", contract.upper()))


def parse_tricks(text: str, bid: Call | None = None) -> int:
    """Declarer's tricks, given as a number or, if the bid is known, as "=", "+1" or "-2"."""
    word = plain(text).strip()
    tricks = -1
    if re.fullmatch("[0-9]{1,2}", word):
        tricks = int(word)
    elif bid and re.fullmatch("=|[-+][0-9]{1,2}", word):
        tricks = 6 + bid.level + (0 if word == "=" else int(word))
    if not 0 <= tricks <= 13:
        raise InvalidValueError(f"the result {quoted(text)} is not a number of tricks from 0 to 13")
    return tricks


def board_number(text: str) -> int | None:
    return int(text) if _BOARD_NUMBER.fullmatch(text) else None


def trumps(contract: Contract | None) -> Strain | None:
    return contract.bid.strain if contract else None


def one_line(text: str) -> str:
    """Text without the line breaks and control characters that no format can hold in a name or note."""
    return (
        text if text.isprintable() else re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+", " ", text)
    )


def flattened(text: str, lost: set[str]) -> str:
    flat = one_line(text)
    if flat != text:
        lost.add("line breaks in names and notes (now spaces)")
    return flat
