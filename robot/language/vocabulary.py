"""The names that the language itself gives. Everything else is a term in some system file."""

from typing import Literal, NamedTuple

from ..table.strains import STRAIN_BY_LETTER, SUITS, Strain

MAJORS = (Strain.HEARTS, Strain.SPADES)
MINORS = (Strain.CLUBS, Strain.DIAMONDS)
STRAIN_NAMES = STRAIN_BY_LETTER | {str(strain): strain for strain in SUITS}
VARIABLES: dict[str, tuple[Strain, ...]] = {
    **dict.fromkeys(("M", "OM"), MAJORS),
    **dict.fromkeys(("m", "om"), MINORS),
    **dict.fromkeys("wxyzT", SUITS),
}
TRUMPS = "T"
"""The one variable that may stand for the same suit as another."""

POINTS = "hcp"
"""The valuation by which, with shape, every hand is filed."""

Kind = Literal["number", "strain", "range", "label", "choice"]


class Signature(NamedTuple):
    parameters: tuple[Kind, ...] = ()
    result: Kind = "number"
    repeats: bool = False
    """Whether the last parameter may be given again and again."""


_PLAIN, _BY_STRAIN, _A_STRAIN = Signature(), Signature(("strain",)), Signature((), "strain")
_OF_NUMBER, _OF_NUMBERS = Signature(("number",)), Signature(("number",), repeats=True)
_OF_LABEL = Signature(("label",))

PLAYERS = ("me", "lho", "partner", "rho")
SIDES = ("we", "they")
READERS = ("min", "max", "average")

_PLAYER_OR_SIDE = {
    **dict.fromkeys(("actions", "bids", "opened"), _PLAIN),
    **dict.fromkeys(("bid", "named"), _BY_STRAIN),
    "showed": _OF_LABEL,
}
_PLAYER = {
    **dict.fromkeys(("turns", "seat", "passed_hand", "answered", "level", "jumped"), _PLAIN),
    **dict.fromkeys(("passed", "doubled", "redoubled", "just_bid"), _PLAIN),
    **dict.fromkeys(("forced", "invited", "signed_off", "artificial"), _PLAIN),
    **dict.fromkeys(("first_strain", "last_strain"), _A_STRAIN),
    **dict.fromkeys(READERS, _OF_NUMBER),
    "said": _OF_LABEL,
}
_SIDE = {
    **dict.fromkeys(("vulnerable", "score", "games", "game_forced"), _PLAIN),
    "trumps": _A_STRAIN,
    "game_level": _BY_STRAIN,
}
_CONTRACT = {
    **dict.fromkeys(("level", "doubled", "game", "artificial"), _PLAIN),
    **dict.fromkeys(("ours", "theirs", "mine", "partners"), _PLAIN),
    "strain": _A_STRAIN,
}

_BOOK = {
    **dict.fromkeys(("floor", "passed", "doubled", "level", "game"), _PLAIN),
    **dict.fromkeys(("forced", "invited", "signed_off", "artificial"), _PLAIN),
    "strain": _A_STRAIN,
    "said": _OF_LABEL,
}
BOOK_FACTS = {f"book.{name}": kind for name, kind in _BOOK.items()}
"""Of the call that the rules chose. Only the judgement tables know it."""

_IN_PLAY = {
    **dict.fromkeys(("led", "follows", "winning", "to_play", "led_first"), _PLAIN),
    **dict.fromkeys(("leads", "discards", "showed_out"), _BY_STRAIN),
    "first_suit": _A_STRAIN,
    "played": _OF_NUMBER,
}
PLAY_FACTS = {
    **{
        f"{who}.{name}": kind
        for who in ("me", "partner", "dummy", "declarer")
        for name, kind in _IN_PLAY.items()
    },
    **dict.fromkeys(("trick.number", "trick.seat", "trick.round", "trick.safe", "we.tricks"), _PLAIN),
    **dict.fromkeys(("partner.high_spot", "partner.low_spot", "me.doubler", "partner.doubler"), _PLAIN),
    **dict.fromkeys(
        ("trick.first", "trick.best", "partner.card", "me.dealt", "dummy.dealt", "dummy.holds"), _OF_NUMBER
    ),
    **dict.fromkeys(("me.winners", "partner.echoed", "partner.doubled_artificial"), _BY_STRAIN),
    "trick.suit": _A_STRAIN,
}
"""Only a defender's tables know them. Those that take an amount give its value in some other cards."""

AUCTION_FACTS: dict[str, Signature] = {
    **BOOK_FACTS,
    **PLAY_FACTS,
    **{f"{who}.{name}": kind for who in PLAYERS for name, kind in (_PLAYER_OR_SIDE | _PLAYER).items()},
    **{f"{who}.{name}": kind for who in SIDES for name, kind in (_PLAYER_OR_SIDE | _SIDE).items()},
    **{f"contract.{name}": kind for name, kind in _CONTRACT.items()},
    **dict.fromkeys(("forced", "last_chance"), _PLAIN),
    "cheapest_level": _BY_STRAIN,
    "faced": _OF_NUMBER,
}
CALL_FACTS = {"level": _PLAIN, "strain": _A_STRAIN}
HAND_FACTS = {"length": _BY_STRAIN, "nth_longest": _OF_NUMBER, "shape": _OF_NUMBERS}
FUNCTIONS = {
    "otherwise": _PLAIN,
    "rank": _BY_STRAIN,
    **dict.fromkeys(("min", "max"), _OF_NUMBERS),
    **dict.fromkeys(("down", "up"), _OF_NUMBER),
    **dict.fromkeys(("lowest", "highest"), Signature(("range",))),
}
BUILT_IN = AUCTION_FACTS | CALL_FACTS | HAND_FACTS | FUNCTIONS
QUANTIFIERS = ("some", "every", "count", "sum", "tally", "max", "best")
WILDCARDS = ("opening", "anywhere", "any", "bid")
"""Words that a pattern may hold in place of a label."""

CORRECTABLE = "correctable"
"""The label of a call that partner is to pass or correct."""

ERRORS = ("dead-rule", "unanswered", "illegal-call", "two-meanings")
WARNINGS = ("taken-as-natural", "changed", "idle-rule", "gap", "no-continuation", "no-alert", "no-principle")
"""The kinds of finding that `check` makes and a file may waive."""
