"""The notes in Markdown, with a table for each auction."""

from __future__ import annotations

import re

from ...engine.tables.rulebook import Rulebook
from ..checking.findings import percent
from ..tree import Branch, branches
from .contents import chapters, general_tables, heading, one_line, settings

_HEAD = "| Call | Meaning | As written | In effect | Example | Hands |\n|---|---|---|---|---|--:|"


def render(rulebook: Rulebook, opponents: Rulebook, auctions: int | None, judgement: bool) -> str:
    system = rulebook.system
    blocks = [
        f"# {_text(system.title)}",
        _paragraph(system.about),
        _paragraph(" · ".join(settings(rulebook))),
    ]
    for chapter in chapters(rulebook, opponents, auctions):
        blocks.append(f"## {chapter.title}")
        for position in chapter.positions:
            rows = map(_row, branches(position, floor=False))
            blocks += [f"### {heading(position)}", "\n".join((_HEAD, *rows))]
    for title, tables in general_tables(rulebook, judgement):
        blocks.append(f"## {title}")
        for table, rules in tables:
            blocks += [
                f"### {_text(table.heading)}",
                "\n".join(
                    f"    {one_line(rule.text)}" + f' "{one_line(rule.principle)}"' * bool(rule.principle)
                    for rule in rules
                ),
            ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _row(branch: Branch) -> str:
    meaning = branch.meaning
    notices = f" ({', '.join(branch.notices)})" if branch.notices else ""
    example = (
        " ".join(suit.replace(" ", "") for suit in branch.example.pretty.split("  "))
        if branch.example
        else ""
    )
    name = ". ".join(filter(None, (meaning.meaning + notices, meaning.principle)))
    cells = (name, branch.written, branch.effective, example, percent(branch.share))
    return f"| **{branch.call.pretty}** | {' | '.join(map(_text, cells))} |"


def _text(words: str) -> str:
    escaped = re.sub(r"[\\`*_\[\]|#~$]", r"\\\g<0>", one_line(words))
    return escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _paragraph(words: str) -> str:
    """So that it cannot be taken for a list or a rule."""
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", _text(words))
