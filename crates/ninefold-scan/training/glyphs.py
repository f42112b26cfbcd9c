"""The shapes of digits: from fonts, from MNIST, and from made-up strokes of a pen."""

from pathlib import Path
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Ink: TypeAlias = NDArray[np.floating[Any]]
"""A picture with 0 for paper and 1 for ink."""
Random: TypeAlias = np.random.Generator

HEIGHT = 56
# Debian's folders of fonts. Each is as likely as any other, unless it is named twice.
TYPE = """
    urw-base35 urw-base35 liberation2 liberation2 roboto roboto inter inter open-sans dejavu
    freefont crosextra lato paratype adf b612 cabin cantarell charis clear-sans ebgaramond
    firacode fonts-oldstandard jura karla league-spartan linux-libertine manrope oxygen
    quicksand vollkorn play
"""
SCRIPT = "breip bwht fifthhorseman humor-sans kristi rufscript sjfonts tomsontalks"
# Symbols, keycaps, and styles that no puzzle is set in.
UNFIT = ("D050000L", "StandardSymbols", "Z003", "_K.", "Initials", "_I.", "Hairline", "Math")

# The ways to write each digit. Strokes are parted by "|", and a point is two digits: x, then y.
# A stroke is a curve through its points, with a corner wherever one is repeated.
STROKES = {
    1: ["50 59", "60 49", "23 50 50 59", "15 60 60 59", "22 50 50 59|29 89", "32 50 50 49|19 89"],
    2: [
        "12 30 60 82 65 19 19 99",
        "22 40 71 73 46 19 19 48 99",
        "12 40 72 66 39 18 27 58 99",
        "11 50 82 55 18 29 59 98",
    ],
    3: [
        "11 40 71 63 44 44 75 87 59 18",
        "10 80 80 44 44 75 87 59 18",
        "21 50 72 34 34 76 68 39 19",
    ],
    4: ["60 06 06 96|60 69", "20 15 15 95|70 69", "40 16 16 96|63 69", "10 14 35 75|70 79"],
    5: [
        "80 20 20 14 14 43 75 87 59 18",
        "20 14 14 54 86 68 39 18|20 90",
        "80 31 23 54 76 68 39 18",
    ],
    6: ["70 32 16 28 59 87 75 45 17", "60 24 17 49 77 65 36 28", "81 50 22 16 39 78 76 45 16"],
    7: ["10 80 80 39", "10 80 80 39|25 85", "12 10 10 80 80 54 49", "11 50 80 80 54 49|25 94"],
    8: [
        "71 40 11 33 66 78 49 18 26 63 71",
        "40 22 44 72 40|44 17 49 87 44",
        "60 31 33 66 68 39 17 45 80",
    ],
    9: [
        "71 40 12 24 54 71 71 69",
        "81 50 12 34 73 81 81 86 59 18",
        "70 31 13 34 71 71 49",
        "72 50 21 23 54 72 72 77 59 28",
    ],
}


def cropped(ink: Ink) -> Ink:
    left, top, width, height = cv2.boundingRect((ink > 0.2).astype(np.uint8))
    return np.pad(ink[top : top + height, left : left + width], 2)


def digits_of(file: Path) -> list[Ink]:
    font = ImageFont.truetype(file, HEIGHT * 4 // 3)
    digits = []
    for digit in "123456789":
        sheet = Image.new("L", (3 * HEIGHT, 3 * HEIGHT))
        ImageDraw.Draw(sheet).text((HEIGHT, HEIGHT // 2), digit, 255, font)
        digits.append(cropped(np.asarray(sheet, np.float32) / 255))
    return digits


def families(root: Path, names: str) -> list[list[list[Ink]]]:
    found = []
    for name in names.split():
        folders = sorted(root.glob(f"*/{name}"))
        files = sorted(file for folder in folders for file in folder.rglob("*.[ot]tf"))
        files = [file for file in files if not any(word in file.name for word in UNFIT)]
        upright = [file for file in files if not any(it in file.name for it in ("It", "Obli"))]
        if not upright:
            raise FileNotFoundError(f"no font of {name} is under {root}")
        found.append([digits_of(file) for file in upright])
    return found


def curve(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """A Catmull-Rom spline."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    a, b, c, d = (padded[at : at + len(points) - 1, None] for at in range(4))
    t = np.linspace(0, 1, 7)[None, :, None]
    bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
    return np.asarray(b + ((c - a) * t + bend) / 2).reshape(-1, 2)


class Glyphs:
    def __init__(self, fonts: Path, mnist: Path) -> None:
        self.type = families(fonts, TYPE)
        self.script = families(fonts, SCRIPT)
        images = np.fromfile(mnist / "train-images-idx3-ubyte", np.uint8, offset=16)
        labels = np.fromfile(mnist / "train-labels-idx1-ubyte", np.uint8, offset=8)
        self.mnist = [images.reshape(-1, 28, 28)[labels == digit] for digit in range(10)]

    def font(self, random: Random, among: list[list[list[Ink]]]) -> list[Ink]:
        family = among[random.integers(len(among))]
        return family[random.integers(len(family))]

    def written(self, random: Random, digit: int) -> Ink:
        source = random.random()
        if source < 0.08:
            return self.font(random, self.script)[digit - 1]
        return self.from_mnist(random, digit) if source < 0.54 else from_strokes(random, digit)

    def from_mnist(self, random: Random, digit: int) -> Ink:
        small = self.mnist[digit][random.integers(len(self.mnist[digit]))].astype(np.float32) / 255
        ink = cv2.GaussianBlur(cv2.resize(small, (76, 76)), (0, 0), 2)
        # A pen in a cell is finer than MNIST's, so only the crest of each stroke is kept.
        crest = ink / (cv2.dilate(ink, np.ones((5, 5))) + 0.02)
        ink = np.clip((crest - random.uniform(0.5, 0.8)) * 8, 0, 1) * np.clip(ink * 6 - 1, 0, 1)
        return cropped(ink.astype(np.float32))


def from_strokes(random: Random, digit: int) -> Ink:
    sheet = np.zeros((96, 96), np.uint8)
    way = STROKES[digit][random.integers(len(STROKES[digit]))]
    width, shake = random.integers(2, 6), random.uniform(0.2, 0.55)
    # Each point has its own slip, which a corner or a closed loop shares.
    slips, sway = random.normal(0, shake, (10, 10, 2)), random.normal(0, 0.025, 2)
    for stroke in way.split("|"):
        places = np.array([[int(x), int(y)] for x, y in map(tuple, stroke.split())])
        points = curve(places + slips[places[:, 0], places[:, 1]] + random.normal(0, 0.15, 2))
        points += sway * (points[:, ::-1] - 4.5) ** 2
        pixels = ((points - 4.5) * [4.4, HEIGHT / 9] + 48) * 16
        cv2.polylines(sheet, [pixels.astype(np.int32)], False, (255,), int(width), cv2.LINE_AA, 4)
    return cropped(sheet.astype(np.float32) / 255)
