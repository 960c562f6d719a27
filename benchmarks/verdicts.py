"""The verdicts that `review` gives to calls that a file of cases marks right, and to those it marks wrong.

python benchmarks/verdicts.py CASES.jsonl... [--show]
"""

import json
import sys
from collections import Counter
from pathlib import Path

from bridge_robot.api.protocol import Responder


def main(arguments: list[str]) -> None:
    responder = Responder()
    for path in (Path(argument) for argument in arguments if argument != "--show"):
        counts: dict[str, Counter[str]] = {"right": Counter(), "wrong": Counter()}
        for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            robot, circumstances = responder.robot(case), responder.circumstances(case)
            right = case.get("accept", []) + case.get("sound", [])
            for label, calls in (("right", right), ("wrong", case.get("reject", []))):
                for call in calls:
                    verdict = robot.judge(call, case["hand"], case["auction"].split(), **circumstances)
                    counts[label][verdict.kind] += 1
                    is_flagged = verdict.kind == "misdescribes"
                    if "--show" in arguments and is_flagged == (label == "right"):
                        print(label, case["hand"], case["auction"], "|", str(verdict).splitlines()[0])
        for label, kinds in counts.items():
            if kinds:
                print(f"{path.name}, {kinds.total()} {label} calls: {dict(kinds.most_common())}")


if __name__ == "__main__":
    main(sys.argv[1:])
