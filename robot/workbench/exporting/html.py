"""The full notes, as one page that can be searched and printed."""

from __future__ import annotations

from ...engine.book import Book
from ...engine.position import Position
from ...explain.meanings import name_of
from ...language.syntax import Rule, Table
from ...table.calls import PASS
from ..checking.findings import percent
from ..tree import Branch, branches
from .contents import Chapter, chapters, general_tables, heading, is_plain, opening_passes, settings
from .markup import document, text

_COLUMNS = ("Call", "Meaning, as written", "In effect", "Example", "Hands")
_KEY = (
    "The opponents’ calls are in brackets. “In effect” is all that the player has shown, once his earlier "
    "calls and the rules that come first are allowed for. “Hands” is how often the call is made there."
)


def render(book: Book, auctions: int | None, judgement: bool) -> str:
    system, parts = book.system, chapters(book, auctions)
    anchors = {_anchor(position) for chapter in parts for position in chapter.positions}
    sections = [(chapter.title, _chapter(chapter, anchors)) for chapter in parts]
    sections += [
        (title, "".join(_table(*pair) for pair in tables))
        for title, tables in general_tables(book, judgement)
    ]
    links = "".join(f'<a href="#part{n}">{text(title)}</a>' for n, (title, _) in enumerate(sections))
    options = f'<p class="options">{text(" · ".join(settings(book)))}</p>' if book.options else ""
    body = "\n".join(
        f'<section id="part{n}"><h2>{text(title)}</h2>\n{inner}</section>'
        for n, (title, inner) in enumerate(sections)
    )
    return document(
        system.title,
        "notes.css",
        '<nav><input id="search" type="search" placeholder="Search: 1NT 2C, or words" aria-label="Search">'
        f"{links}</nav>\n<main><header><h1>{text(system.title)}</h1><p>{text(system.about)}</p>{options}"
        f'<p class="options">{_KEY}</p></header>\n'
        f'<p id="nothing" hidden>Nothing matches.</p>\n{body}</main>',
        "notes.js",
    )


def _chapter(chapter: Chapter, anchors: set[str]) -> str:
    head = "".join(f"<th>{column}</th>" for column in _COLUMNS)
    articles = []
    for position in chapter.positions:
        rows = "\n".join(_row(position, branch, anchors) for branch in branches(position, floor=False))
        last = next(
            (after for _, after in reversed(list(position.history())) if after.reading.call is not PASS), None
        )
        after = f" <small>{text(name_of(last))}</small>" if last and last.reading.own else ""
        anchor = f' id="{name}"' if (name := _anchor(position)) else ""
        articles.append(
            f"<article{anchor}><h3><span>{text(heading(position))}</span>{after}</h3>"
            f"<table><thead><tr>{head}</tr></thead><tbody>\n{rows}</tbody></table></article>"
        )
    return "\n".join(articles)


def _row(position: Position, branch: Branch, anchors: set[str]) -> str:
    meaning, call = branch.meaning, text(branch.call.pretty)
    onward = "-".join((_anchor(position), str(branch.call), str(PASS)))
    call = f'<a href="#{onward}">{call}</a>' if onward in anchors else call
    notices = "".join(
        f' <em class="{"alert" if notice == "alert" else "notice"}">{notice}</em>'
        for notice in meaning.notices
    )
    written = "<br><i>or</i> ".join(map(text, meaning.needs))
    suits = branch.example.pretty.split("  ") if branch.example else []
    example = " ".join(f"<span>{text(suit.replace(' ', ''))}</span>" for suit in suits)
    return (
        f"<tr><th>{call}</th><td><b>{text(meaning.meaning)}</b>{notices}<br>{written}</td>"
        f'<td>{text(branch.effective)}</td><td class="hand">{example}</td>'
        f"<td>{percent(branch.share).replace('under ', '&lt;')}</td></tr>"
    )


def _table(table: Table, rules: list[Rule]) -> str:
    rows = "\n".join(
        f"<tr><td><b>{text(rule.name)}</b></td><td><code>{text(rule.text.partition(':')[0])}</code></td></tr>"
        for rule in rules
    )
    return (
        f'<article class="general"><h3><code>{text(table.heading)}</code></h3>'
        f"<table><tbody>\n{rows}</tbody></table></article>\n"
    )


def _anchor(position: Position) -> str:
    is_linked = is_plain(position) and not opening_passes(position)
    return "-".join(("after", *map(str, position.auction.calls))) if is_linked else ""
