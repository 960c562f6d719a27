"""What the two HTML exports share. All text passes through `text`."""

from __future__ import annotations

import html
import re
from importlib.resources import files

from ...table.drawing import page_start
from .contents import one_line


def text(words: str) -> str:
    return re.sub("[♥♦]", r'<span class="red">\g<0></span>', html.escape(one_line(words)))


def document(title: str, style: str, body: str, script: str = "") -> str:
    scripts = f"<script>{_asset(script)}</script>" if script else ""
    return f"{page_start(one_line(title), _asset(style))}{body}\n{scripts}\n</body>\n</html>\n"


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")
