"""Find the mistakes that parse: unknown names, wrong arguments, cycles, and labels that nothing starts."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, NoReturn

from ..table.calls import PASS
from ..table.errors import InvalidValueError, did_you_mean
from ..table.strains import Strain
from .options import Range, parse_settings
from .source import Place, SourceFile, SystemFileError, shipped_name
from .syntax import CallSpec, Expr, Flags, Label, Pattern, System, Table, Term, variables_in
from .vocabulary import (
    AUCTION_FACTS,
    BOOK_FACTS,
    BUILT_IN,
    CALL_FACTS,
    CORRECTABLE,
    HAND_FACTS,
    PLAY_FACTS,
    QUANTIFIERS,
    READERS,
    STRAIN_NAMES,
    VARIABLES,
    WILDCARDS,
)

MAX_DEPTH = 60
MAX_EXPANDED_PARTS = 50_000
MAX_VARIABLES = 5
MAX_LOOPS = 3

Scope = Mapping[str, str]
_RULE_SCOPE: Scope = dict.fromkeys(VARIABLES, "strain")
_DEFENCE = ("leads", "follow", "signals")
_CARD_FLAGS: dict[str, dict[str, Any]] = {
    "leads": {"open": False},
    "follow": {"alert": False},
    "signals": {"starts": ()},
}
_KIND_WORDS = {
    "number": "a number or a condition",
    "strain": "a suit",
    "auction strain": "a strain from the auction, which only 'is' can test",
    "range": "a range",
    "choice": "an option's choice, which only 'is' can test",
}


class _Traits(NamedTuple):
    kind: str = "number"
    uses: frozenset[str] = frozenset()
    """Of "hand", "auction", "call", "book" and "play"."""
    size: int = 1
    depth: int = 1
    loops: int = 0
    """How deep "for" lies within "for". Each level makes an explanation four times the work."""


_A_NUMBER = _Traits()


def checked(system: System, switches: Iterable[tuple[Expr, SourceFile]]) -> System:
    checker = _Checker(system)
    for condition, file in switches:
        if checker.number(condition, {}, file).uses:
            checker.fail("'when' can speak only of options, and so can a claim", condition, file)
    for condition, file in system.provisos:
        checker.heading(condition, file, "judgement")
    for meaning in system.meanings:
        scope = dict.fromkeys(meaning.parameters, "strain")
        if len(scope) > 1 or checker.number(meaning.body, scope, meaning.place.file).uses - {"auction"}:
            raise SystemFileError(
                "a meaning speaks only of the auction, and of one suit at most", meaning.place
            )
    for table in (*system.tables, *system.judgement_tables):
        checker.table(table)
    for table in system.card_tables:
        checker.table(table)
        _check_cards(table)
    tables = (*system.tables, *system.judgement_tables)
    for principle in (*system.principles, *(each for table in tables for each in table.principles)):
        if principle.condition:
            checker.proviso(principle.condition, principle.place)
    for remark in system.remarks:
        for condition in filter(None, (remark.heading, remark.condition)):
            checker.proviso(condition, remark.place)
    for term in system.terms.values():
        if term.name not in checker.called:
            checker.term(term, ("any",) * len(term.parameters), term.body, term.place.file)
    for example in system.examples:
        try:
            parse_settings(system.options, dict(example.settings), system.name)
        except InvalidValueError as error:
            raise SystemFileError(str(error), example.place) from None
    about_the_call = {name for (name, _), traits in checker.terms.items() if "call" in traits.uses}
    return replace(
        system,
        remembered=frozenset(checker.remembered),
        about_the_call=frozenset({*CALL_FACTS, *about_the_call}),
    )


def _check_cards(table: Table) -> None:
    for rule in table.rules:
        if (rule.call.kind == "claim") != (table.section == "wash"):
            problem = "every rule of 'wash' begins with 'claim', and no other does"
        elif STRAIN_NAMES.get(rule.call.strain) is Strain.NOTRUMP:
            problem = "a card needs a suit, not NT"
        elif rule.call.kind == "missing" and table.section in _DEFENCE:
            problem = f"a missing card cannot be {'led' if table.section == 'leads' else 'played'}"
        elif rule.call.kind in ("high", "winner") and table.section != "follow":
            problem = f"'{rule.call.kind}' is for the tables under 'follow'"
        elif rule.call.kind != "suit" and table.section == "signals":
            problem = "every rule of 'signals' begins with the suit of partner's card, as in 'suit x'"
        elif rule.flags._replace(**_CARD_FLAGS.get(table.section, {})) != Flags():
            problem = "these flags are for calls, not cards"
        else:
            continue
        raise SystemFileError(problem, rule.place)


def check_condition(system: System, condition: Expr, file: SourceFile) -> None:
    """Check a condition that stands outside any rule."""
    _Checker(system).condition(condition, file)


def _is_shipped(place: Place) -> bool:
    return bool(place.file.path and shipped_name(place.file.path))


def _labels(system: System) -> dict[str, int]:
    """How many suits each takes. A user's label wins over a shipped one, which may be newer than her file."""
    shipped, own = dict[str, int](), dict[str, int]()
    for rule in (rule for table in (*system.tables, *system.card_tables) for rule in table.rules):
        for label in (*rule.flags.starts, *rule.flags.asks):
            known = shipped if _is_shipped(rule.place) else own
            if (count := known.setdefault(label.name, len(label.strains))) != len(label.strains):
                raise SystemFileError(f"label '{label.name}' takes {count} suit(s) elsewhere", rule.place)
    meanings = {meaning.name: len(meaning.parameters) for meaning in system.meanings}
    return {CORRECTABLE: 0} | meanings | shipped | own


class _Checker:
    def __init__(self, system: System) -> None:
        self.system = system
        self.terms: dict[tuple[str, tuple[str, ...]], _Traits] = {}
        self.plain_names: dict[str, _Traits] = {}
        self.called: set[str] = set()
        self.open_terms: list[str] = []
        self.nesting = 0
        self.remembered: set[str] = set()
        self.choices = {choice for option in system.options.values() for choice in option.choices}
        self.labels = _labels(system)
        has_openings = any(Pattern((), False) in table.patterns for table in system.tables)
        self.is_whole_and_shipped = has_openings and _is_shipped(Place(system.files[-1], 1, 1))

    def fail(self, problem: str, expr: Expr, file: SourceFile) -> NoReturn:
        raise SystemFileError(problem, Place(file, expr.line, expr.column))

    def table(self, table: Table) -> None:
        for item in (item for pattern in table.patterns for turn in pattern.turns for item in turn):
            if isinstance(item, Label) and not (
                item.name in WILDCARDS and len(item.strains) <= (item.name == "bid")
            ):
                self.label(item.name, len(item.strains), table.place, ("opening", "anywhere", *WILDCARDS))
        if any(map(_is_passed_out, table.patterns)):
            problem = "three passes end this auction: bracket the opponents' calls, or leave out their passes"
            raise SystemFileError(problem, table.place)
        section = table.section
        if table.guard:
            self.heading(table.guard, table.place.file, section)
        for rule in table.rules:
            self.condition(rule.condition, rule.place.file, section)
            if len(variables_in(rule.condition) | variables_in(table.guard)) > MAX_VARIABLES:
                raise SystemFileError(f"more than the limit of {MAX_VARIABLES} suit variables", rule.place)
            for variable in re.findall(r"\{(\w*)\}", rule.name + rule.principle.replace("{strain}", "")):
                if variable not in VARIABLES:
                    part = "name" if f"{{{variable}}}" in rule.name else "principle"
                    raise SystemFileError(f"{{{variable}}} in the {part} is not a suit variable", rule.place)

    def proviso(self, condition: Expr, place: Place) -> None:
        self.condition(condition, place.file, "judgement")
        if len(variables_in(condition)) > MAX_VARIABLES:
            raise SystemFileError(f"more than the limit of {MAX_VARIABLES} suit variables", place)

    def heading(self, guard: Expr, file: SourceFile, section: str) -> None:
        if self.condition(guard, file, section) - {"auction", "book", "play"}:
            problem = (
                "a heading can speak only of the auction: put the hand and the call's level in its rules"
            )
            self.fail(problem, guard, file)

    def condition(self, expr: Expr, file: SourceFile, section: str = "") -> frozenset[str]:
        self.whole_conditions((expr,), _RULE_SCOPE, file)
        uses = self.number(expr, _RULE_SCOPE, file).uses
        if "book" in uses and section != "judgement":
            problem = "only principles, remarks and the tables under 'judgement' can speak of the book's call"
            self.fail(problem, expr, file)
        if "play" in uses and section not in _DEFENCE:
            self.fail(
                "only the tables under 'leads', 'follow' and 'signals' can speak of the play", expr, file
            )
        return uses

    def label(self, name: str, strains: int, place: Place, words: Iterable[str] = ()) -> None:
        # A shipped file may be included without those that start the labels for which it listens.
        if _is_shipped(place) and not self.is_whole_and_shipped:
            return
        if name not in self.labels:
            hint = did_you_mean(name, [*self.labels, *words])
            raise SystemFileError(f"no rule starts or asks '{name}'{hint}", place)
        if strains and strains != self.labels[name]:
            raise SystemFileError(f"label '{name}' takes {self.labels[name]} suit(s) elsewhere", place)

    def number(self, expr: Expr, scope: Scope, file: SourceFile) -> _Traits:
        return self.expect("number", expr, scope, file)

    def expect(self, kind: str, expr: Expr, scope: Scope, file: SourceFile) -> _Traits:
        traits = self.traits(expr, scope, file)
        if kind == "number" and traits.kind == "strain":
            return traits._replace(uses=traits.uses | {"hand"})
        if kind == "number" and expr.kind == "span":
            self.fail("a range goes before what it counts or after 'in', as in 15-17 hcp", expr, file)
        if traits.kind not in (kind, "any"):
            self.fail(f"expected {_KIND_WORDS[kind]}, but this is {_KIND_WORDS[traits.kind]}", expr, file)
        return traits

    def traits(self, expr: Expr, scope: Scope, file: SourceFile) -> _Traits:
        self.nesting += 1
        traits = self._traits(expr, scope, file) if self.nesting <= MAX_DEPTH else _Traits(depth=self.nesting)
        self.nesting -= 1
        if traits.depth > MAX_DEPTH or traits.size > MAX_EXPANDED_PARTS:
            limits = f"{MAX_DEPTH} levels of nesting or {MAX_EXPANDED_PARTS:,} parts"
            self.fail(f"with its terms written out, this is beyond the limit of {limits}", expr, file)
        return traits

    def _traits(self, expr: Expr, scope: Scope, file: SourceFile) -> _Traits:
        args = expr.args
        match expr.kind:
            case "number":
                return _A_NUMBER
            case "name" if scope is _RULE_SCOPE and not args:
                if expr.value not in self.plain_names:
                    self.plain_names[expr.value] = self.name(expr, scope, file)
                return self.plain_names[expr.value]
            case "name":
                return self.name(expr, scope, file)
            case "span":
                if expr.value[1] is not None and expr.value[0] > expr.value[1]:
                    self.fail("this range runs backwards; to subtract, put spaces round the sign", expr, file)
                return _Traits("range")
            case "in":
                return _joined(self.number(args[0], scope, file), self.expect("range", args[1], scope, file))
            case "holding" | "cards":
                if expr.kind == "cards" and not re.fullmatch("[AKQJT2-9]+", expr.value):
                    self.fail(f"'{expr.value}' is not a list of cards such as AKQ", expr, file)
                return _joined(self.expect("strain", args[0], scope, file), uses="hand")
            case "is":
                return self.sameness(expr, scope, file)
            case "for":
                return self.quantifier(expr, scope, file)
            case "and" if expr.value and sum(part.args[1].value[0] for part in args) != 13:
                self.fail("an exact shape is four lengths, spades first, that add up to 13", expr, file)
            case "and" | "or":
                self.whole_conditions(args, scope, file)
            case "together":
                amount = self.number(args[0], scope, file)
                self.remember(args[0], amount, file)
                return _joined(amount, uses="auction")
            case "arithmetic" if expr.value == "/" and not (args[1].kind == "number" and args[1].value):
                self.fail("only a plain number other than 0 can divide", args[1], file)
        return _joined(*(self.number(arg, scope, file) for arg in args))

    def whole_conditions(self, parts: tuple[Expr, ...], scope: Scope, file: SourceFile) -> None:
        """In "15 or 16 hcp" and "4+ S or H", the shortened part would nearly always be true."""
        for before, part in zip((None, *parts), parts, strict=False):
            is_suit = part.kind == "name" and (
                part.value in STRAIN_NAMES or scope.get(part.value) == "strain"
            )
            if part.kind == "number" and _is_shape(part.value):
                self.fail(f"write this shape as shape({part.value})", part, file)
            if part.kind == "number":
                self.fail("a number alone is not a condition: say what it counts, as in 15 hcp", part, file)
            if is_suit and before and before.kind in ("in", "is", "holding", "compare"):
                self.fail(
                    "a suit alone is not a condition: write each in full, as in 4+ S or 4+ H", part, file
                )

    def sameness(self, expr: Expr, scope: Scope, file: SourceFile) -> _Traits:
        sides = [self.traits(arg, scope, file) for arg in expr.args]
        kinds = {side.kind.removeprefix("auction ") for side in sides} - {"any"}
        if "choice" not in kinds and kinds - {"strain"}:
            self.fail("'is' compares suits or an option's choices; use = for numbers", expr, file)
        option = self.system.options.get(expr.args[0].value)
        if option and option.choices and expr.args[1].value not in option.choices:
            self.fail(f"option {option.name} takes {option.accepts}", expr.args[1], file)
        return _joined(*sides)

    def quantifier(self, expr: Expr, scope: Scope, file: SourceFile) -> _Traits:
        function, variable = expr.value
        if function not in QUANTIFIERS:
            self.fail(f"'for' goes inside {', '.join(QUANTIFIERS)}", expr, file)
        if function == "best" and scope.get(variable) not in ("strain", "any"):
            self.fail(f"best(… for {variable}) needs {variable} to be the suit in question", expr, file)
        if function != "best" and len(expr.args) > 2:
            self.fail(f"{function} takes one expression: join conditions with 'and'", expr.args[2], file)
        inner: Scope = {**scope, variable: "strain"}
        traits = _joined(*(self.number(arg, inner, file) for arg in expr.args))
        if traits.loops >= MAX_LOOPS:
            self.fail(f"with its terms written out, this has 'for' more than {MAX_LOOPS} deep", expr, file)
        return traits._replace(size=traits.size * 4, loops=traits.loops + 1)

    def name(self, expr: Expr, scope: Scope, file: SourceFile) -> _Traits:
        name, system = expr.value, self.system
        if name in system.terms and name not in scope:
            term = system.terms[name]
            self.count_arguments(expr, len(term.parameters), file)
            given = [self.traits(arg, scope, file) for arg in expr.args]
            body = self.term(term, tuple(traits.kind for traits in given), expr, file)
            return _joined(body, *given)._replace(
                size=body.size * max((arg.size for arg in given), default=1)
            )
        if name in system.valuations and name not in scope:
            self.count_arguments(expr, min(1, len(expr.args)), file)
            return _joined(*(self.expect("strain", arg, scope, file) for arg in expr.args), uses="hand")
        if name in BUILT_IN and name not in scope:
            return self.built_in(expr, scope, file)
        if name in system.options and name not in scope:
            option = system.options[name]
            is_word = any(isinstance(choice, str) for choice in option.choices)
            kind = "choice" if is_word else "range" if option.kind is Range else "number"
        elif name in scope or name in STRAIN_NAMES:
            kind = scope.get(name, "strain")
        elif name in self.choices:
            kind = "choice"
        elif name in VARIABLES:
            self.fail(f"a term can use the suit {name} only as one of its parameters", expr, file)
        else:
            known = [*scope, *system.terms, *system.valuations, *system.options, *BUILT_IN, *STRAIN_NAMES]
            meant = "hcp" if name.lower() in ("points", "pts") and name.lower() not in known else name
            self.fail(f"unknown term '{name}'{did_you_mean(meant, known)}", expr, file)
        self.count_arguments(expr, 0, file)
        return _Traits(kind)

    def built_in(self, expr: Expr, scope: Scope, file: SourceFile) -> _Traits:
        name, args = expr.value, expr.args
        signature = BUILT_IN[name]
        self.count_arguments(
            expr, max(1, len(args)) if signature.repeats else len(signature.parameters), file
        )
        if signature.parameters == ("label",):
            self.label(str(args[0].value), len(args[0].args), Place(file, args[0].line, args[0].column))
            given = [self.expect("strain", arg, scope, file) for arg in args[0].args]
        else:
            given = [self.expect(signature.parameters[0], arg, scope, file) for arg in args]
        if name == "shape" and not all(arg.kind == "number" and _is_shape(arg.value) for arg in args):
            self.fail("a shape is four digits that add up to 13, such as 4432", expr, file)
        if name == "nth_longest" and not (args[0].kind == "number" and args[0].value in (1, 2, 3, 4)):
            self.fail("nth_longest takes 1, 2, 3 or 4", expr, file)
        uses = (
            "book"
            if name in BOOK_FACTS
            else "play"
            if name in PLAY_FACTS
            else "auction"
            if name in AUCTION_FACTS
            else "call"
            if name in CALL_FACTS
            else "hand" * (name in HAND_FACTS)
        )
        traits = _joined(*given, uses=uses)
        if "." in name and name.partition(".")[2] in READERS:
            self.remember(args[0], traits, file)
            traits = traits._replace(uses=traits.uses - {"hand"})
        if name == "faced" or name in PLAY_FACTS:
            traits = traits._replace(uses=traits.uses - {"hand"})
        is_from_auction = signature.result == "strain" and name in AUCTION_FACTS
        return traits._replace(kind="auction strain" if is_from_auction else signature.result)

    def remember(self, expr: Expr, traits: _Traits, file: SourceFile) -> None:
        if "book" in traits.uses:
            self.fail("no player has shown anything about the book's call", expr, file)
        if expr.kind == "name":
            self.remembered.add(expr.value)

    def count_arguments(self, expr: Expr, wanted: int, file: SourceFile) -> None:
        if len(expr.args) != wanted:
            hint = "; the bracket must follow the name without a space" if not expr.args else ""
            self.fail(f"'{expr.value}' takes {wanted} argument(s), not {len(expr.args)}{hint}", expr, file)

    def term(self, term: Term, kinds: tuple[str, ...], use: Expr, file: SourceFile) -> _Traits:
        if term.name in self.open_terms:
            circle = " -> ".join([*self.open_terms[self.open_terms.index(term.name) :], term.name])
            self.fail(f"the terms go round in a cycle: {circle}", use, file)
        if (term.name, kinds) not in self.terms:
            self.called.add(term.name)
            self.open_terms.append(term.name)
            scope: Scope = dict(zip(term.parameters, kinds, strict=True))
            self.terms[term.name, kinds] = self.number(term.body, scope, term.place.file)._replace(
                kind="number"
            )
            self.open_terms.pop()
        return self.terms[term.name, kinds]


def _joined(*parts: _Traits, uses: str = "") -> _Traits:
    used, size, depth, loops = frozenset([uses] if uses else []), 0, 0, 0
    for part in parts:
        used |= part.uses
        size += part.size
        depth = part.depth if part.depth > depth else depth
        loops = part.loops if part.loops > loops else loops
    return _Traits("number", used, 1 + size, 1 + depth, loops)


def _is_passed_out(pattern: Pattern) -> bool:
    """As "1NT P 2C" is, since its P is ours and the opponents' passes are understood."""
    passes = "".join("P" if turn == (CallSpec("fixed", PASS),) else "-" for turn in pattern.turns)
    return "-PPP" in passes


def _is_shape(number: float) -> bool:
    return bool(re.fullmatch("[0-9]{4}", str(number))) and sum(map(int, str(number))) == 13
