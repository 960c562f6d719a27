import json

from bridge_robot.api.protocol import Responder


def failures(path):
    responder = Responder({"book": True})
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    calls = [str(responder.answer(case).call) for case in cases]
    wrong = [
        f"{case['system']} {case['hand']} after {case.get('auction')}: {call}"
        for case, call in zip(cases, calls, strict=True)
        if call not in case.get("accept", [call]) or call in case.get("reject", [])
    ]
    return wrong, len(cases)


def test_the_systems_follow_their_sources(shared):
    assert failures(shared / "cases" / "sources.jsonl")[0] == []


def test_no_reported_blunder_is_repeated(shared):
    assert failures(shared / "cases" / "blunders.jsonl")[0] == []


def test_sayc_matches_most_of_the_public_suite(shared):
    wrong, rows = failures(shared / "cases" / "sayc-suite.jsonl")
    assert len(wrong) <= 0.15 * rows
