"""A board file's review, a few boards at a time."""

from __future__ import annotations

import time

from ...api.reviewing import SYSTEM_TAGS, review
from ...formats import Board
from ...table.errors import InvalidValueError
from ...table.seats import SEATS
from ...workbench.review import text
from ...workbench.review.boards import Review, without_routine_notes
from ...workbench.review.names import seats_of
from ...workbench.review.summary import Summary
from ..limits import MOST_BOARDS, MOST_LISTED, REVIEW_SECONDS
from ..question import Json, Question
from ..refusals import page_words
from .records import auction_json, hand_json, told_json, verdict_json


def boards(question: Question) -> Json:
    name, read, damage = question.board_file("auction")
    bid = [board for board in read if board.calls]
    if not bid:
        raise damage[0] if damage else InvalidValueError(f"{name} has no calls to review")
    first, count = (
        question.number("first", 0),
        question.number("count", MOST_BOARDS, least=1, most=MOST_BOARDS),
    )
    places = {id(board): place for place, board in enumerate(bid)}
    system, opponents = (question.text(key) for key in ("system", "opponents"))
    reviews = review(
        bid[first:],
        question.responder.load(system) if system else None,
        question.options("options"),
        opponents=question.responder.load(opponents) if opponents else None,
        opponent_options=question.options("opponent_options"),
        seat=question.text("seat") or None,
        player=question.text("player") or None,
        solve=question.switch("solve"),
        book=question.switch("book"),
        scoring=question.text("scoring"),
        effort=question.text("effort"),
        on_damage=damage.append,
    )
    summary, records, following = Summary(), list[Json](), None
    deadline = time.monotonic() + REVIEW_SECONDS
    for each in reviews:
        place = places[id(each.board)]
        summary.add(each)
        records.append(_review_json(each, question.samples) | {"place": place})
        if len(records) == count or time.monotonic() > deadline:
            following = place + 1 if any(_is_wanted(question, board) for board in bid[place + 1 :]) else None
            break
    return {
        "boards": records,
        "summary": summary.to_json()
        | {"totals": summary.totals, "heading": summary.heading, "commonest": summary.commonest},
        "next": following,
        "total": len(bid),
        "unbid": len(read) - len(bid),
        "damaged": len(damage),
        "damage": list(map(page_words, damage[:MOST_LISTED])),
        "players": sorted({player for board in bid for player in board.players if player}, key=str.casefold),
        "names_systems": any(board.tag(tag) for board in bid for tag in SYSTEM_TAGS),
    }


def _is_wanted(question: Question, board: Board) -> bool:
    player, seat = question.text("player"), question.text("seat")
    seats = seats_of(player, board.players) if player else SEATS
    return question.seat in seats if seat else bool(seats)


def _review_json(each: Review, samples: int) -> Json:
    listed = set(map(id, text.worth_listing(each)))
    table = auction_json(each.auction)
    for record, made in zip(table["calls"], each.board.calls, strict=True):
        record |= {"alert": made.alert, "note": made.note}
    return each.to_json() | {
        "title": text.title(each),
        "told": told_json(without_routine_notes(each.board)),
        "room": each.board.tag("Room"),
        "circumstances": text.circumstances(each),
        "hands": {seat.letter: hand_json(each.board.hands[seat]) for seat in SEATS},
        "table": table,
        "calls": [
            verdict_json(verdict, index, samples) | {"routine": id(verdict) not in listed}
            for index, verdict in each.verdicts.items()
        ],
        "results": list(text.results(each)),
    }
