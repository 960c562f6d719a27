"""The API's results, with the words and extras that the page shows."""

from __future__ import annotations

from ...api.results import Explanation
from ...engine.conditions.values import counted
from ...explain import layout
from ...explain.answers import Answer
from ...explain.cards import declarer_of, leader_of
from ...explain.meanings import Meaning
from ...formats.board import Board
from ...games.auction import Auction
from ...table.calls import format_calls
from ...table.hands import Hand
from ...table.notes import notes_json
from ...table.seats import SEATS
from ...workbench.review.verdicts import LABELS, Verdict, advice, note_of
from ..question import Json


def hand_json(hand: Hand | None) -> Json | None:
    return {"cards": str(hand), "hcp": counted(hand).points} if hand else None


def board_json(board: Board) -> Json:
    return {
        "hands": {seat.letter: str(hand) for seat, hand in zip(SEATS, board.hands, strict=True) if hand},
        "dealer": board.conditions.dealer.letter,
        "vul": board.conditions.vul.value,
        "auction": format_calls(made.call for made in board.calls),
        "notes": told_json(board),
    }


def told_json(board: Board) -> list[Json]:
    return notes_json({index: note for index, made in enumerate(board.calls) if (note := note_of(made))})


def meaning_json(meaning: Meaning) -> Json:
    return meaning.to_json() | {"notices": meaning.notices}


def auction_json(auction: Auction) -> Json:
    return {
        "dealer": auction.dealer.letter,
        "auction": str(auction),
        "calls": [
            {"seat": seat.letter, "call": str(call)}
            for seat, call in zip(auction.callers, auction.calls, strict=True)
        ],
        "turn": None if auction.turn is None else auction.turn.letter,
        "legal": list(map(str, auction.legal_calls)),
        "leader": _leader(auction),
        "result": layout.contract_line(auction) if auction.turn is None else None,
    }


def _leader(auction: Auction) -> str | None:
    """Who chooses the first card: the opening lead, or the card that calls for a partner."""
    if auction.turn is not None or auction.contract is None:
        return None
    return (declarer_of if auction.laws.has_called_card else leader_of)(auction).letter


def explanation_json(explanation: Explanation) -> Json:
    return auction_json(explanation.auction) | {"calls": list(map(meaning_json, explanation.calls))}


def answer_json(answer: Answer, samples: int) -> Json:
    return _with_grounds(answer, samples) | {
        "notices": answer.notices,
        "context": answer.context,
        "alternatives": [] if answer.judgement else answer.alternatives,
        "rule_text": answer.rule_text,
    }


def _with_grounds(answer: Answer, samples: int) -> Json:
    record = answer.to_json(samples)
    if findings := answer.judgement:
        record["judgement"] |= {"grounds": findings.grounds, "statistics": findings.statistics}
    return record


def verdict_json(verdict: Verdict, index: int, samples: int) -> Json:
    cost = verdict.loss
    return verdict.to_json() | {
        "index": index,
        "label": LABELS[verdict.kind],
        "advice": advice(verdict),
        "loss": cost and {"scoring": cost.scoring, "words": str(cost)},
        "robot": verdict.answer and _with_grounds(verdict.answer, samples),
    }
