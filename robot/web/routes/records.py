"""The API's results, with the words and extras that the page shows."""

from __future__ import annotations

from ...api.results import Explanation
from ...engine.conditions.values import counted
from ...explain import layout
from ...explain.answers import Answer
from ...explain.meanings import Meaning
from ...games.auction import Auction
from ...table.hands import Hand
from ...workbench.review.verdicts import LABELS, Verdict, advice
from ..question import Json


def hand_json(hand: Hand | None) -> Json | None:
    return {"cards": str(hand), "hcp": counted(hand).points} if hand else None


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
        "result": layout.contract_line(auction) if auction.turn is None else None,
    }


def explanation_json(explanation: Explanation) -> Json:
    return auction_json(explanation.auction) | {"calls": list(map(meaning_json, explanation.calls))}


def answer_json(answer: Answer, samples: int) -> Json:
    return answer.to_json(samples) | {
        "notices": answer.notices,
        "context": answer.context,
        "alternatives": [] if answer.judgement else answer.alternatives,
        "rule_text": answer.rule_text,
    }


def verdict_json(verdict: Verdict, index: int, samples: int) -> Json:
    return verdict.to_json() | {
        "index": index,
        "label": LABELS[verdict.kind],
        "advice": advice(verdict),
        "robot": verdict.answer and verdict.answer.to_json(samples),
    }
