"""One position: its auction, the robot's call, and why not another."""

from __future__ import annotations

import io
import re

from ...api import protocol
from ...engine.auction.words import NoteReader
from ...explain.cards import declarer_of, leader_of
from ...explain.told import understood
from ...formats import DamagedBoardError, read_usable
from ...table.calls import format_calls, parse_calls
from ...table.errors import InvalidCallError, InvalidHandError, InvalidValueError, quoted
from ...table.hands import Hand
from ...table.notes import Note, notes_in, notes_json
from ...table.text import plain
from ..question import Json, Question
from .records import answer_json, board_json, explanation_json, hand_json, meaning_json

_BOARD = re.compile(r'https?:|handviewer|lin=|\[hv=|\||\[\w+ "', re.IGNORECASE)
_FIRST_CALL = re.compile(r"\(?([1-7](NT?|[CDHS])|P|PASS)\b", re.IGNORECASE)


def bid(question: Question) -> Json:
    return protocol.answer_json(question.responder.answer_or_card(question.fields), question.samples)


def auction(question: Question) -> Json:
    so_far = question.auction
    explanation = question.robot_for(so_far.turn).explain(so_far, **question.circumstances)
    available = list(map(meaning_json, explanation.available))
    return explanation_json(explanation) | {"available": available, "notes": question.circumstances["notes"]}


def meanings(question: Question) -> Json:
    """The words that can be said of the auction's last call, and how each would be understood."""
    so_far = question.auction
    if not so_far.calls:
        raise InvalidValueError("the auction has no call to explain")
    end = question.robot_for(so_far.turn).position(so_far, **question.circumstances)
    before, call = end.parent, so_far.calls[-1]
    assert before
    notes: dict[str, str] = {}
    for word, candidate in NoteReader(call, before.facts, before.rulebook).meanings.items():
        if candidate.name.partition(",")[0] == word:
            notes.setdefault(understood(before.after(call, Note.of(True, word))), word)
    return {"meanings": [{"note": note, "understood": words} for words, note in notes.items()]}


def held(question: Question) -> Json:
    return hand_json(Hand.parse(question.text("hand"))) or {}


def advice(question: Question) -> Json:
    """The call; or, once there is a contract, the card that this hand would lead or call."""
    so_far, hand = question.auction, Hand.parse(question.text("hand"))
    if so_far.turn is not None:
        answer = question.robot_for(so_far.turn).bid(hand, so_far, **question.circumstances)
        return answer_json(answer, question.samples)
    if so_far.contract is None:
        return {}
    is_called = question.laws.has_called_card
    robot = question.robot_for((declarer_of if is_called else leader_of)(so_far))
    card = (robot.called_card if is_called else robot.lead)(hand, so_far, **question.circumstances)
    return card.to_json() | {"action": "calls" if is_called else "leads"}


def why(question: Question) -> Json:
    so_far, call, hand = question.auction, question.text("call"), question.text("hand")
    why_not = question.robot_for(so_far.turn).why_not(call, hand, so_far, **question.circumstances)
    return why_not.to_json() | {"advice": why_not.advice}


def read(question: Question) -> Json:
    """Pasted text as the keys of a question: a hand, an auction, or a whole board."""
    text = question.text("text").strip()
    if _BOARD.search(text):
        try:
            return board_json(next(read_usable(io.StringIO(text), "auction", name="the pasted text")))
        except DamagedBoardError as damage:
            raise InvalidValueError(damage.cause) from None
    try:
        return {"hand": str(Hand.parse(text))}
    except InvalidHandError as not_a_hand:
        try:
            calls = parse_calls(text, notes=question.laws.has_notes_shorthand)
        except InvalidCallError as not_calls:
            if text.isalpha():
                raise InvalidValueError(
                    f"{quoted(text)} is not a hand such as KQ73.A84.AJ5.T62, or an auction such as 1S P 2S"
                ) from None
            raise (not_calls if _FIRST_CALL.match(plain(text)) else not_a_hand) from None
        if not calls:
            raise
    notes = notes_json(notes_in(text, shorthand=question.laws.has_notes_shorthand))
    return {"auction": format_calls(calls)} | ({"notes": notes} if notes else {})
