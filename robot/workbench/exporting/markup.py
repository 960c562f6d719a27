"""What the two HTML exports share. All text passes through `text`."""

from __future__ import annotations

import html
import re
from importlib.resources import files

from .contents import one_line


def text(words: str) -> str:
    return re.sub("[♥♦]", r'<span class="red">\g<0></span>', html.escape(one_line(words)))


def document(title: str, style: str, body: str, script: str = "") -> str:
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{html.escape(one_line(title))}</title>\n<style>\n{_asset(style)}</style>\n</head>\n"
        f"<body>\n{body}\n{f'<script>{_asset(script)}</script>' if script else ''}\n</body>\n</html>\n"
    )


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")
