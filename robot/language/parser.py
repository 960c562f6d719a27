"""One line of rule text becomes syntax, through the Lark grammar."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args
from lark import __version__ as lark_version
from lark.grammar import Rule as GrammarRule
from lark.lexer import TerminalDef

from ..table.calls import PASS, Call
from ..table.errors import quoted
from ..table.hands import RANKS
from ..table.text import plain
from .cache import fetch, store
from .source import Place, SystemFileError, data_folder
from .structure import Line
from .syntax import CallSpec, Expr, Label, Pattern, Turn
from .vocabulary import WILDCARDS

MAX_LINE_CHARACTERS = 4000

_STARTS = ("rule", "card_rule", "removal", "heading", "conditions", "term", "valuation")
_CARDS = re.compile("[AKQJTH][AKQJTH2-9x]*")
_PLACES = {"top": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "bottom": -1}
_A_PASS: Turn = (CallSpec("fixed", PASS),)
_EXPECTED = {
    "BID": "a call such as 1H, 2M, P or 'cheapest x'",
    "CARD": "a card such as 'K of x' or 'fourth of x', or 'suit x'",
    "STRAIN": "a suit, NT or a suit variable",
    "MEANING": "a comma and another condition, or ': the rule's name'",
    "NAME": "a name or a condition",
    "RPAR": "a closing bracket",
    "RSQB": "a closing ]",
    "FLAG": "a flag",
    "EQUAL": "=",
    "METHOD": "'total of', 'best of' or 'first of'",
    "COLON": "a colon and a value",
    "HOLDING": "a holding such as AK or Qxx",
    "VALUE": "a number",
}
_START = r"(?:,|^|^\s*\w+\s)\s*"  # Of a condition: after a comma, at the line's head, or after the call.
_SLIPS = {
    r"\b\d-\d-\d-\d\b": "write a shape as shape(5332)",
    rf"\d to \d|{_START}(?:\d+ - \d+ [A-Za-z]|(?i:hcp) \d+[-+])": "write a range as 12-14 hcp or 12+ hcp",
    rf"{_START}\d+(?:-\d+|\+)\s*(?:,|$)": "say what the range counts, as in 15-17 hcp or 5+ S",
    rf"{_START}[<>≤≥]|=[<>]|[<>]=? *\w+ *[<>]": "write a limit as hcp >= 12, or a range as 12-14 hcp",
}


def parse(line: Line, start: str) -> Any:
    """Parse a line from one of the grammar's starts. Positions in the result are the file's."""
    if len(line.text) > MAX_LINE_CHARACTERS:
        raise SystemFileError(f"longer than the limit of {MAX_LINE_CHARACTERS:,} characters", line.place)
    text = "\n" * (line.number - 1) + plain(line.text)
    try:
        return _parser().parse(text, start)
    except UnexpectedInput as error:
        raise _syntax_error(error, line, text, start) from None


def tokens(line: Line, start: str) -> list[Token]:
    """As far as the line can be read. Positions are the line's own."""
    found: list[Token] = []
    with suppress(UnexpectedInput):
        found.extend(_parser().parse_interactive(plain(line.text[:MAX_LINE_CHARACTERS]), start).iter_parse())
    return found


def _syntax_error(error: UnexpectedInput, line: Line, text: str, start: str) -> SystemFileError:
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        found = "the line ends"
        place = Place(line.file, text.count("\n") + 1, len(text.rpartition("\n")[2]) + 1)
    else:
        place = Place(line.file, error.line, error.column)
        found = "cannot read " + quoted((text[error.pos_in_stream :].split() or [""])[0])
    if advice := _advice(text, start):
        return SystemFileError(f"{found}: {advice}", place)
    accepted = getattr(error, "accepts", None) or getattr(error, "allowed", None) or set()
    expected = next((words for token, words in _EXPECTED.items() if token in accepted), "")
    return SystemFileError(f"{found}: expected {expected}" if expected else found, place)


def _advice(text: str, start: str) -> str:
    """What to write instead, if the line has one of the slips that people make in copying their notes."""
    if start == "heading":
        return "if this is a rule, indent it further than its heading" * bool(re.search(r"(?i)\bhcp\b", text))
    if start == "rule" and re.match(r"\s*\w+\s*:", text):
        return "a rule is a call, its conditions, a colon and its name, as in 1NT 15-17 hcp : Strong notrump"
    conditions = text.partition(":")[0] if start in ("rule", "conditions") else ""
    return next((advice for slip, advice in _SLIPS.items() if re.search(slip, conditions)), "")


@cache
def _parser() -> Lark:
    """Building the tables takes longer than parsing a file. Lark's own cache of them is a pickle."""
    settings: dict[str, Any] = {
        "parser": "lalr",
        "lexer": "contextual",
        "start": list(_STARTS),
        "transformer": _Builder(),
    }
    entry = f"grammar {data_folder('grammar')}"
    with suppress(Exception):
        tables, memo = fetch(entry, lark_version)
        return Lark.load({"data": tables | {"options": settings}, "memo": memo})
    parser = Lark((data_folder("grammar") / "rules.lark").read_text(encoding="utf-8"), **settings)
    tables, memo = parser.memo_serialize([TerminalDef, GrammarRule])
    store(entry, lark_version, (tables | {"options": None}, memo))
    return parser


def _expr(kind: str, value: Any, args: tuple[Expr, ...], at: Token | Expr) -> Expr:
    return Expr(kind, value, args, at.line or 0, at.column or 0)


def _number(text: str) -> float:
    value = float(text)
    return int(value) if value.is_integer() else value


def _joined(kind: str, parts: tuple[Expr, ...]) -> Expr:
    flat = tuple(
        inner for part in parts for inner in (part.args if part.kind == kind and not part.value else (part,))
    )
    return _expr(kind, None, flat, parts[0])


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    def _as_parts(self, *parts: Any) -> tuple[Any, ...]:
        return parts

    rule = card_rule = removal = flags = term = parameters = valuation = choice = arguments = _as_parts

    def heading(self, *parts: Any) -> tuple[tuple[Pattern, ...], Expr | None]:
        return parts[:-1], parts[-1]

    def row(self, *parts: Token) -> list[tuple[str, float]]:
        return [(" ".join(holding.split()), _number(parts[-1])) for holding in parts[:-1]]

    def bid_call(self, bid: Token) -> CallSpec:
        strain = bid[1:].upper() if bid[1:] in ("c", "d", "h", "s", "n", "nt") else bid[1:]
        return CallSpec("bid", int(bid[0]), strain)

    def other_call(self, call: Token) -> CallSpec:
        return CallSpec("fixed", Call.parse(call))

    def cheapest_call(self, strain: Token) -> CallSpec:
        return CallSpec("cheapest", 0, str(strain))

    def jump_call(self, strain: Token) -> CallSpec:
        return CallSpec("cheapest", 1, str(strain))

    def double_jump_call(self, strain: Token) -> CallSpec:
        return CallSpec("cheapest", 2, str(strain))

    def game_call(self, strain: Token) -> CallSpec:
        return CallSpec("game", 0, str(strain))

    def any_call(self, strain: Token) -> CallSpec:
        return CallSpec("any", 0, str(strain))

    def every_call(self) -> CallSpec:
        return CallSpec("every", 0)

    def steps_call(self) -> CallSpec:
        return CallSpec("steps", 0)

    def step_item(self, step: Token) -> CallSpec:
        return CallSpec("step", int(step.split()[1]))

    def as_named(self, item: CallSpec | Label) -> CallSpec | Label:
        return item._replace(as_named=True)

    def declare_call(self, strain: Token) -> CallSpec:
        return CallSpec("bid", 0, str(strain))

    def step_call(self, step: Token) -> CallSpec:
        return CallSpec("step", int(float(step)))

    def play_call(self, call: CallSpec) -> CallSpec:
        return call._replace(play=True)

    def card_named(self, card: Token, suit: Token) -> CallSpec:
        if card in _PLACES:
            return CallSpec("place", _PLACES[card], str(suit))
        if card in ("missing", "spot", "high", "winner"):
            return CallSpec(str(card), 0, str(suit))
        return CallSpec("rank", RANKS.index(card), str(suit))

    def suit_named(self, suit: Token) -> CallSpec:
        return CallSpec("suit", 0, str(suit))

    def claim(self) -> CallSpec:
        return CallSpec("claim", 0)

    def label(self, name: Token, *strains: Token) -> Label:
        return Label(name.rstrip("("), tuple(map(str, strains)))

    def our_turn(self, turn: Turn) -> tuple[bool, Turn]:
        return True, turn

    def their_turn(self, turn: Turn) -> tuple[bool, Turn]:
        return False, turn

    def pattern(self, *written: tuple[bool, Turn]) -> Pattern:
        if written == ((True, (Label("opening"),)),):
            return Pattern((), floating=False)
        if written == ((True, (Label("anywhere"),)),):
            return Pattern((), floating=True)
        turns: list[Turn] = []
        for (ours, turn), (next_is_ours, _) in zip(written, [*written[1:], (True, ())], strict=True):
            turns += [turn, _A_PASS] if ours == next_is_ours else [turn]
        floating = all(isinstance(item, Label) and item.name not in WILDCARDS for item in turns[0])
        return Pattern(tuple(turns), floating)

    def conditions(self, *parts: Expr) -> Expr:
        return _joined("and", parts)

    both = conditions

    def either(self, *parts: Expr) -> Expr:
        return _joined("or", parts)

    def group(self, parts: tuple[Expr, ...]) -> Expr:
        return parts[0] if len(parts) == 1 else _joined("and", parts)

    def conditional(self, then: Expr, condition: Expr, otherwise: Expr) -> Expr:
        return _expr("if", None, (condition, then, otherwise), then)

    def negated(self, word: Token, operand: Expr) -> Expr:
        return _expr("not", None, (operand,), word)

    def compared(self, left: Expr, operator: Token, right: Expr) -> Expr:
        return _expr("compare", {"≤": "<=", "≥": ">="}.get(operator, str(operator)), (left, right), left)

    def same(self, left: Expr, right: Expr) -> Expr:
        return _expr("is", None, (left, right), left)

    def different(self, left: Expr, word: Token, right: Expr) -> Expr:
        return self.negated(word, self.same(left, right))

    def member(self, left: Expr, right: Expr) -> Expr:
        if left.kind == right.kind == "name" and not left.args and _CARDS.fullmatch(left.value):
            return _expr("holding", left.value, (right,), left)
        if right.kind in ("span", "name"):
            return _expr("in", None, (left, right), left)
        return _expr("among", None, (left, *right.conjuncts), left)

    def span(self, text: Token) -> Expr:
        low, _, high = text.rstrip("+").partition("-")
        return _expr("span", (_number(low), _number(high) if high else None), (), text)

    def ranged(self, span: Expr, amount: Expr) -> Expr:
        return _expr("in", None, (amount, span), span)

    def counted(self, number: Token, amount: Expr) -> Expr:
        return self.ranged(_expr("span", (_number(number), _number(number)), (), number), amount)

    def exact_shape(self, text: Token) -> Expr:
        suits = (_expr("name", letter, (), text) for letter in "SHDC")
        spans = (_expr("span", (int(length),) * 2, (), text) for length in text.split("="))
        return _expr("and", "exact shape", tuple(map(self.ranged, spans, suits)), text)

    def cards_held(self, cards: Token, suit: Expr) -> Expr:
        return _expr("cards", str(cards), (suit,), cards)

    def arithmetic(self, left: Expr, operator: Token, right: Expr) -> Expr:
        is_unspaced = left.column + len(str(left.value)) == operator.column == right.column - 1
        if operator == "-" and left.kind == right.kind == "number" and is_unspaced:
            return _expr("span", (left.value, right.value), (), left)
        return _expr("arithmetic", str(operator), (left, right), left)

    def sign(self, operator: Token, operand: Expr) -> Expr:
        return self.arithmetic(_expr("number", 0, (), operator), operator, operand)

    def number(self, text: Token) -> Expr:
        return _expr("number", _number(text), (), text)

    def together(self, amount: Expr) -> Expr:
        return _expr("together", None, (amount,), amount)

    def name(self, name: Token) -> Expr:
        return self.applied(name, ())

    def applied(self, name: Token, arguments: tuple[Expr, ...]) -> Expr:
        return _expr("name", "hcp" if name.rstrip("(") == "HCP" else name.rstrip("("), arguments, name)

    def quantified(self, name: Token, bodies: tuple[Expr, ...], variable: Token, where: Expr | None) -> Expr:
        where = where or _expr("name", "otherwise", (), name)
        return _expr("for", (name.rstrip("("), str(variable)), (where, *bodies), name)
