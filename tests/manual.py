"""The code blocks of the README and the docs."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "js/README.md", *sorted(ROOT.glob("docs/**/*.md"))]


class Block(NamedTuple):
    page: str
    heading: str
    language: str
    code: str


def _blocks():
    for page in PAGES:
        heading = ""
        for found in re.finditer(
            r"^```(\w*)\n(.*?)^```$|^#+ ([^\n]*)", page.read_text(), re.M | re.S
        ):
            if found[3]:
                heading = found[3]
            else:
                yield Block(page.relative_to(ROOT).as_posix(), heading, found[1], found[2])


BLOCKS = list(_blocks())


def blocks(language):
    return [block for block in BLOCKS if block.language == language]


def script(page, heading):
    [code] = [
        block.code for block in blocks("sh") if (block.page, block.heading) == (page, heading)
    ]
    return code
