"""Numbers, ranges and lists in words."""

import re
from collections.abc import Sequence

from ..engine.conditions.binding import Scope
from ..engine.conditions.nodes import Const, Operation
from ..engine.tables.signals import Signal
from ..games.auction import Contract
from ..table.calls import Call
from ..table.hands import Hand, format_holding
from ..table.strains import Strain

JUST = 2**-20
"""How far inside a range an end is put when the end itself is excluded."""

OR = r" or (?!more\b|fewer\b|less\b|better\b|longer\b)"
"""An "or" between two things, and not that of "five or more"."""

SHORTAGES = ("a void", "a singleton", "a singleton or void")
"""Words that, of a hand in view, give way to the shortage that it has."""

_NUMBERS = (
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
)
_FRACTIONS = {0.25: "¼", 0.5: "½", 0.75: "¾"}


def number(value: float) -> str:
    whole, part = divmod(abs(value), 1)
    digits = f"{int(whole) or ''}{_FRACTIONS[part]}" if part in _FRACTIONS else f"{round(abs(value), 2):g}"
    return f"-{digits}" if value < 0 else digits


def span(low: float | None, high: float | None) -> str:
    over = f"over {number(low - JUST)}" if low and _is_round(low - JUST) else ""
    under = f"under {number(high + JUST)}" if high and _is_round(high + JUST) else ""
    if high is None:
        return over or f"{number(low or 0)}+"
    if low is None:
        return under or f"at most {number(high)}"
    if over or under:
        return f"{span(low, None)} but {span(None, high)}"
    return number(low) if low == high else f"{number(low)}-{number(high)}"


def _is_round(value: float) -> bool:
    return abs(value - round(value, 4)) < JUST / 100


def denied(words: str) -> str:
    """The opposite of a thing that a hand may have, fit to follow "needs"."""
    if words.startswith("a hand without "):
        return words.removeprefix("a hand without ")
    if not re.search(f"{',|' * (not words.startswith('no '))}{OR}| and ", words) or re.fullmatch(
        r"an? \w+ or \w+", words
    ):
        for pattern, opposite in (
            ("^no (?=[aeiou])", "an "),
            ("^no ", "a "),
            ("^(?=more |fewer |HCP )", "no "),
            ("^an? (.+) hand$", r"a hand that is not \1"),
            (r"^(\w+) as (the|our|a) ", r"\1 not to be \2 "),
            (r"^(an?|the) (?!\d|.*s \w+ed$)", "no "),
        ):
            if re.search(pattern, words):
                return re.sub(pattern, opposite, words)
    if either := re.fullmatch("([^,]+), or (?:else )?([^,]+)", words):
        return f"neither {either[1]} nor {either[2]}"
    if shapes := re.fullmatch(r"a (\d.*) shape", words):
        return f"a shape other than {shapes[1]}"
    return f"a hand without {words}"


def listed(parts: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {joiner} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def quantity(amount: str, noun: str) -> str:
    """ "5+ spades", "1 spade", "at most 1 top honour in hearts"."""
    if amount in ("½", "1", "at most 1", "over 1", "under 1"):
        # The first plural that comes before any preposition is the thing counted.
        noun = re.sub(r"^((?:(?!(?:in|of|with|for)\b)\S+ )*?\w+[^s\W])s\b", r"\1", noun)
    if amount == "½" and re.fullmatch(r"(\w+ )?trick\b.*", noun):
        return f"half a {noun}"
    return f"{'none' if amount in ('0', 'no') and noun.startswith('of ') else amount} {noun}"


def in_words(count: int, noun: str) -> str:
    """ "one trick", "ten tricks"."""
    return quantity(str(count), noun).replace(str(count), _NUMBERS[count], 1)


def cards_in(hand: Hand, suit: Strain) -> str:
    return f"{suit.symbol}{format_holding(hand.holdings[suit])}" if hand.lengths[suit] else f"no {suit}"


def held_in(hand: Hand, suit: Strain) -> str:
    return quantity(str(hand.lengths[suit] or "no"), str(suit))


def short_in(suit: Strain, length: int) -> str:
    return f"a singleton {str(suit).removesuffix('s')}" if length else f"a void in {suit}"


def shape_of(hand: Hand) -> str:
    """Spades first, as the hand is laid out."""
    shape = "-".join(map(str, hand.lengths[::-1]))
    return f"{'an' if shape.startswith(('8', '11')) else 'a'} {shape} shape"


def as_noun(call: Call) -> str:
    return call.pretty if call.strain is not None else f"a {call.pretty.lower()}"


def as_a_deed(call: Call) -> str:
    """ "passing", "doubling", "3♠"."""
    return call.pretty if call.strain is not None else f"{call.pretty.lower().removesuffix('e')}ing"


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def contract_name(contract: Contract | None) -> str:
    if contract is None:
        return "passed out"
    times = contract.doubled
    doubling = ("", " doubled", " redoubled")[times] if times < 3 else f" ×{2**times}"
    return f"{contract.bid.pretty}{doubling} by {contract.declarer}"


def notices(signal: Signal, force: str, name: str) -> list[str]:
    """What partner and the opponents should know of a call, beside what it shows and what its name says."""
    said = {
        "alert": signal.alert,
        "artificial": signal.artificial and not signal.alert,
        "forcing to game": force == "game",
        "forcing": force == "round",
        "invitational": signal.invitational,
        "to play": signal.sign_off,
    }
    return [words for words, applies in said.items() if applies and words not in name.lower().split(", ")]


def titled(name: str, notices: Sequence[str]) -> str:
    return f"{name} ({', '.join(notices)})" if notices else name


def filled_in(wording: str, scope: Scope) -> str:
    return re.sub(r"\{(\w+)\}", lambda found: _argument(scope.get(found[1], found[0])), wording)


def sense_of(wording: str, holds: bool = True) -> tuple[str, bool]:
    """A term's words, or those after its "|" for when it is false; and whether brackets mark a safeguard."""
    words, _, opposite = (part.strip() for part in wording.partition("|"))
    chosen = words if holds else opposite
    is_safeguard = bool(re.fullmatch(r"\([^()]*\)", chosen or words))
    return chosen[1:-1] if is_safeguard else chosen, is_safeguard


def _argument(value: object) -> str:
    if isinstance(value, Operation):
        return number(value.value) if isinstance(value, Const) else "enough"
    return str(value)
