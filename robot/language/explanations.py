"""Read an explanation of a call, as people and programs write one, into figures and words.

Only the figures are known here. The words, and what each means, are in `systems/words.yaml`.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..table.calls import Call
from ..table.text import plain

_DIGITS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9}
_NAMED = r"(?:MM|mm|[CDHSMm])\b"
_SUIT = r"(?:MM|mm|[CDHSMm]|suit|cards|trumps)\b"
_TWO_SUITS = r"(?:an? +)?\b([CDHSMm]) +(?:and|&) +(?:an? +)?([CDHSMm])"
_TWO_LENGTHS = r"([56])\+?[-/]?([45])\+?"
_RANGE = r"(?<![\d.])(?P<low>\d\d?)(?:-(?P<high>\d\d?)|(?P<sign>[-+=]))?(?!\d)"
_UNIT = r"(?P<unit>(?i:hcps?|high card points|total points?|total|tota?|tp|points?|pts?|p|pc))\b"
_A_CALL = r"[1-7] ?(?:[CDHSMm]|NT?)\b"
_SPELLINGS = (
    # French notes count honours (H), with length (HL), or with distribution (HLD).
    (r"(?<=[\d+]) ?HL?D\b|(?<=[\d+]) ?DH\b", " total"),
    (r"(?<=[\d+]) ?HL\b|(?:(?<=\d\d)|(?<=\d\d\+)|(?<=-[89]))H\b", " hcp"),
    (r"(?i)\bmajeure (\d)e\b", r"\1 M"),
    (r"\(R\)", "relay"),
    (r"(?<=\d\d) NT\b", " balanced"),
    # "(6)7+" and "7-9 (10)" give the rare case in brackets.
    (r"\(\d\d?\+?\)", ""),
    (r"(?i)(?<=\d)(?:cd|crd)s?\b|(?<=\d\+)(?:cd|crd)s?\b", " card"),
    (r"(?<=[\d+])c(?=[Mm]\b)", " "),
    (r"(?i)\bpre-(?=empt)", "pre"),
    (r"(?i)\bweak[ -](?:two|2) in\b", "weak"),
    (r"(?i)\bone (?:long )?(?=m(?:aj|in)or\b)", "5+ "),
    (r"(?i)\bw/(?=[ \d])", "with "),
    (r"(?i)(?<![a-z])(club|diamond|heart|spade)s?\b", lambda found: f" {found[1][0].upper()}"),
    (r"(?i)!([cdhs])(?![a-rt-z])s?", lambda found: f" {found[1].upper()}"),
    (r"(?<=[\d+])([cdhs])\b", lambda found: found[1].upper()),
    (r"\b5 ?([CDHSMm]) ?332\b", r"5 \1 balanced"),
    # After these words "2 H" is a call, and not two hearts.
    (r"(?i)\b(transfer|trans|trf|xfer|texas) *(?:to|for|-+>|>)? *(?:[1-7] ?)?(?=(?-i:[CDHS])\b)", r"\1 "),
    (
        r"(?i:\b(?:to|for|than|after|via|see|else|till|over|like|bids?|rebids?|forces|demands)|->)"
        rf" +{_A_CALL}(?:[-/ ]+{_A_CALL})*",
        lambda found: found[0] if found[0].lower().endswith(("to 3n", "to 3nt")) else " a call",
    ),
    (r"(?<=[CDHSMm]) ?\+ +(?=\d|[CDHSMm]\b)|(?<=[CDHS])\+(?=[Mm]\b)", " and "),
    (r"(?i)\b(?:both |the )?(?:majors|major suits)\b", "MM"),
    (r"(?i)\b(?:both |the )?(?:minors|minor suits)\b", "mm"),
    (r"(?i)\bmajor(?: suit)?\b", "M"),
    (r"(?i)\bminor(?: suit)?\b", "m"),
    (rf"(?i)\b({'|'.join(_DIGITS)})\b", lambda found: str(_DIGITS[found[1].lower()])),
    (r"(?i)(?<=\d)(?:--| +- +| +to +)(?=\d)|(?<=\d\d)\+(?: ?- ?| to )(?=\d\d)", "-"),
    (r"(?i)(?<=[\d+])[ -]?cards?\b(?: (?:in|of)\b)?(?: (?:a|an|either|any|1)\b)?", " cards"),
    (
        r"(?i)(?<![\d-])((?:[0-5]-)?[2-6]\+?)(?: cards)? ?"
        r"(?:(?:trump )?(?:support|supp|fit|raise)|trumps?)\b",
        lambda found: f"{found[1]}{'+' * (found[1] in '456')} trumps support",
    ),
    (r"(?i)\b(no|denies|without) (?:a )?(?:support|fit)$", r"\1 3 trumps"),
    (rf" cards(?= +(?:{_NAMED}|suit))", ""),
    (rf"\b({_NAMED} *\d[-+\d]*) cards", r"\1"),
    (r"(?i)^((?:good |weak |pre\w* |nat\w* )*\d[-+\d]*) +suit\b(?! some)", r"\1 cards"),
    (rf"{_TWO_SUITS} +{_TWO_LENGTHS}(?!\d)", r" \3+ \1 and \4+ \2"),
    (rf"(?<![\d-]){_TWO_LENGTHS} +(?:in +)?{_TWO_SUITS}\b", r"\1+ \3 and \2+ \4"),
    (r"(?i)(\d+)( [\w ]{1,14}?)? or (?:more|longer|better)\b", r"\1+\2"),
    (r"(?i)(\d+)( [\w ]{1,14}?)? or (?:fewer|less|shorter)\b", r"0-\1\2"),
    (r"(?i)(?:\bat least|\bmin(?:imum)?\b\.?|>=|≥) *(\d+)\+?", r" \1+"),
    (r"(?i)(?:\bat most|\bup to|\bmax(?:imum)?\b\.?|<=|≤) *(\d+)", r" 0-\1"),
    (r"(?i)(?:\bunder|\b(?:less|fewer) than|<) *(\d\d?)", lambda found: f" 0-{int(found[1]) - 1}"),
    (r"(?i)(?:\bmore than|>) *(\d\d?)", lambda found: f" {int(found[1]) + 1}+"),
    (r"(?i)\b(?:short(?:ness|age)?|singleton or void) +(?:in +)?(?=[CDHS]\b)", "0-1 "),
    (r"(?i)\bsingleton +(?:in +)?(?=[CDHS]\b)", "1 "),
    (r"(?i)\b(spl|splin\w+) +(?:in +)?(?=(?-i:[CDHS])\b)", r"\1 0-1 "),
    (r"(?i)\bvoid +(?:in +)?(?=[CDHS]\b)", "0 "),
    (r"(?<=[\d+])(?=[CDHSMm]{1,2}\d)([CDHSMm]{1,2})", r"\1 "),
    (r" +", " "),
)
_CLAUSE_ENDS = re.compile(
    r";|(?<=[\d+LPps])(?= (?:no|sans|denies|without|may|might|could|can) )"
    r"|(?= \([^()]*[a-z]{3}[^()]*\))|\\n| --+ |: |\.(?: |$)|,(?![^(]*\))"
)
_OR = re.compile(rf"(?i:\bor\b)|(?<=[CDHSMm])/(?=\d|{_SUIT})")
_HEDGE = re.compile(
    r"(?i)\?|\b(?:may|might|could|can|possibl[ey]|rarely|sometimes|maybe|perhaps|if|when|unless|opposite|see)\b"
)
_QUESTION = re.compile(r"(?i)\b(?:asks?|asking)\b")
"""Its figures are about partner's hand."""
_SELDOM = "may|maybe|might|could|can|rarely|sometimes|possibly"
_NO_POINTS = re.compile(r"(?i)tricks?\b|\bpt\b|losers|zar\b|rule\b")
_DENIAL = re.compile(r"(?i)\b(?:no|not|denies|denying|without|sans)\b")
_FILLER = re.compile(
    r"(?i)\b(?:an?|and|with|in|to|of|any|hand|shows?|showing|either|both|long|cards|exactly|exact|usually|normally|promises|good|so|dist|distribution|shape)\b"
)
MOST_POINTS, MOST_CARDS = 37, 13
_LONG_SUIT, _SURELY_POINTS = 7, 10


class Figure(NamedTuple):
    measure: str
    """Points ("hcp", "total"), or a length: a suit's letter, "M" (a major), "m", "suit" (any),
    "cards" (the suit in question), "trumps" (partner's) or "either" (points or cards)."""
    low: int | None
    """None for a suit that is only named."""
    high: int | None
    is_denied: bool = False

    @property
    def is_points(self) -> bool:
        return self.measure in ("hcp", "total")


class Way(NamedTuple):
    """One kind of hand."""

    figures: tuple[Figure, ...]
    words: tuple[str, ...]


class Clause(NamedTuple):
    text: str
    ways: tuple[Way, ...]
    """The hand is one of these. There are none if nothing could be read."""
    is_whole: bool
    """Whether all of it was read."""


def without_calls(text: str, call: Call) -> str:
    """In "weak 2M" and "relay to 3C" the figures are bids, and no lengths."""
    text = re.sub(r"\b(to|over|after|via|bid|rebid) +[1-7](?:!?[CDHSMm]|[♣♦♥♠])(?!\w)", r"\1", text)
    if call.strain is None or call.strain > 3 or call.level > 3:
        return text
    spellings = (call.strain.letter, "♣♦♥♠"[call.strain], "M" if call.strain > 1 else "m")
    return re.sub(rf"(?<![\w+=-]){call.level}!?(?:{'|'.join(spellings)})(?![\w+])", "", text)


def read_explanation(text: str, words: Collection[str]) -> list[list[Clause]]:
    """The kinds of hand that ", or" divides, each as clauses that all hold."""
    words = frozenset(words)
    kinds: list[list[Clause]] = [[]]
    text = re.sub(r"(?<=\b\d{4})(?:, ?|/)(?=\d{4}\b)", " or ", text)
    for written in filter(None, map(str.strip, _CLAUSE_ENDS.split(text))):
        spelled = _respelled(written)
        if re.match(r"(?i)or\b", spelled) and kinds[-1]:
            kinds.append([])
            spelled = spelled[2:]
        kinds[-1].append(_clause(written, spelled, words))
    return kinds


@lru_cache(64)
def _word_finder(words: frozenset[str]) -> tuple[re.Pattern[str], dict[str, str]]:
    """A pattern for the words as they are respelled, and the word for each spelling."""
    phrases = sorted((_respelled(word), word) for word in words)[::-1]
    pattern = "|".join(re.escape(spelled).replace(r"\ ", "[ -]") for spelled, _ in phrases)
    known = {spelled.casefold(): word for spelled, word in phrases}
    return re.compile(rf"(?i)(?<![\w/])(?:{pattern})(?![\w/])"), known


@lru_cache(maxsize=4096)
def _respelled(text: str) -> str:
    text = plain(re.sub("(?=[♠♥♦♣♤♡♢♧])", " ", text))
    for pattern, spelling in _SPELLINGS:
        text = re.sub(pattern, spelling, text)
    return text.strip()


@lru_cache(maxsize=8192)
def _clause(written: str, spelled: str, vocabulary: frozenset[str]) -> Clause:
    word_pattern, known = _word_finder(vocabulary)
    words: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        """A word may hold an "or" or a suit, so words are taken out first."""
        words.append(known.get(found[0].casefold().replace("-", " "), ""))
        return f" {chr(0xE000 + len(words) - 1)} "

    text, ways, is_whole = word_pattern.sub(set_aside, spelled), list[Way](), True
    is_question = bool(_QUESTION.search(spelled))
    is_hedged = bool(_HEDGE.search(text))
    for part in _OR.split(text):
        figures, rest = _figures(part, ways[-1].figures if ways else ())
        own_words = tuple(
            words[ord(mark) - 0xE000] for mark in re.findall("[\ue000-\ue3ff]", rest)[: len(words)]
        )
        is_read = not re.search(r"\w", _FILLER.sub("", _DENIAL.sub("", rest) if figures else rest))
        if _DENIAL.search(rest):
            figures, own_words = [f._replace(is_denied=True) for f in figures if len(figures) == 1], ()
        figures = [f._replace(measure="hcp") if _is_surely_points(f, rest) else f for f in figures]
        # "A stopper in hearts" does not show hearts, nor "3 controls" points.
        figures = [
            f
            for f in figures
            if not (is_hedged or is_question)
            and (is_read or (f.low is not None and f.measure not in ("bare", "either")))
        ]
        figures = [f._replace(measure="hcp") if f.measure == "bare" else f for f in figures]
        if ways and not own_words and figures and not any(f.is_points for f in figures):
            # In "weak with hearts or spades", both are weak.
            figures, own_words = [*(f for f in ways[-1].figures if f.is_points), *figures], ways[-1].words
        ways.append(Way(tuple(figures), () if is_hedged else own_words))
        is_whole &= is_read and not is_hedged
    is_skipped = written.startswith("(") and written.endswith(")") and not is_whole
    is_readable = all(way.figures or way.words for way in ways) and not is_skipped
    return Clause(written, tuple(ways) if is_readable else (), is_whole and is_readable)


def _is_surely_points(figure: Figure, rest: str) -> bool:
    low, high = figure.low or 0, figure.high or 0
    is_high = max(low, high) >= _SURELY_POINTS or high >= max(_LONG_SUIT, low + 2)
    return figure.measure == "bare" and is_high and not _NO_POINTS.search(rest)


def is_an_aside(clause: str) -> bool:
    """Whether it only tells of exceptions, as "may have a five-card major" does."""
    return bool(re.fullmatch(rf"(?i)(?:\(.*\b(?:if|{_SELDOM})|{_SELDOM})\b.*", clause))


def _figures(text: str, before: tuple[Figure, ...]) -> tuple[list[Figure], str]:
    """And the text without them. In "6 hearts or spades", the spades have the length of those `before`."""
    figures: list[Figure] = []

    def take(pattern: str, measure: str | None = None) -> None:
        nonlocal text
        for found in list(re.finditer(pattern, text))[::-1]:
            if more := list(_read(found, measure)):
                figures[:0] = more
                text = f"{text[: found.start()]} {text[found.end() :]}"

    take(r"(?<![\d=])(?P<exact>\d=\d=\d=\d)(?![\d=])")
    take(r"(?<![\w-])(?P<shape>\d-\d-\d-\d|\d{4})(?![\w-])")
    take(r"(?<![\d-])(?P<long>[4-7])\+?[-/ ]?(?P<short>[3-6])\+? ?(?:in )?(?P<suit>MM|mm)\b")
    take(r"\b(?P<suit>MM|mm) ?\(?(?P<long>[4-7])\+?[-/ ]?(?P<short>[3-6])(?!\d)\+?")
    take(rf"{_RANGE} ?{_UNIT}")
    take(rf"{_RANGE} ?(?:in (?:an? |either )?)?(?P<suit>{_SUIT})")
    take(rf"\b{_UNIT}[ =]*{_RANGE}")
    take(rf"\b(?P<suit>{_NAMED}|suit\b)[ =]*(?=\d(?!\d)){_RANGE}")
    take(rf"{_RANGE}(?![\w/])", "bare")
    take(rf"(?<![\w/])(?P<suit>{_NAMED})")
    lengths = [figure for figure in before if not figure.is_points]
    if len(figures) == len(lengths) == 1 and figures[0].low is None:
        figures = [lengths[0]._replace(measure=figures[0].measure)]
    return figures, text


def _read(found: re.Match[str], measure: str | None) -> Iterator[Figure]:
    groups = found.groupdict()
    suit, unit = groups.get("suit"), (groups.get("unit") or "").lower()
    suits = {"MM": "HS", "mm": "CD"}.get(suit or "") or [suit or ""]
    if exact := groups.get("exact"):
        yield from (Figure(letter, int(n), int(n)) for letter, n in zip("SHDC", exact[::2], strict=True))
    elif shape := groups.get("shape"):
        # Longest first, as in 5431, is that shape in any suits.
        lengths = [int(n) for n in shape.replace("-", "")]
        is_any = lengths == sorted(lengths, reverse=True)
        names = ("longest", "second_longest", "", "shortest") if is_any else "SHDC"
        yield from (
            Figure(name, n, n) for name, n in zip(names, lengths, strict=True) if name and sum(lengths) == 13
        )
    elif groups.get("long"):
        short, long = sorted(map(int, (groups["short"], groups["long"])))
        yield from (Figure(letter, short, None) for letter in suits)
        yield from [Figure(str(suit)[0], long, None)] if long > short else []
    elif "low" not in groups:
        yield from (Figure(letter, None, None) for letter in suits)
    else:
        low, sign = int(groups["low"]), groups["sign"]
        high = int(groups["high"]) if groups["high"] else None if sign == "+" else low
        low = 0 if sign == "-" else low
        # A range that runs backwards has been cut off, and a small number alone may count anything.
        is_sound = low <= (low if high is None else high) and low <= (MOST_CARDS if suit else MOST_POINTS)
        if is_sound and suit:
            yield from (Figure(letter, low, high) for letter in suits)
        elif is_sound and not unit and high is None and low <= _LONG_SUIT:
            yield Figure("either", low, high)
        elif is_sound and (unit or (low != high and max(low, high or 0) > 4)):
            yield Figure(measure or ("total" if unit.startswith("t") else "hcp"), low, high)
