"""Made-up cells, as a camera or a screen would show them."""

import cv2
import numpy as np
from glyphs import Glyphs, Ink, Random

# These are as in `src/grid.rs` and `src/network.rs`.
TILE, RIM, LINE, SPECKS, FAINTEST_DIGIT = 32, 6, 3, 4, 0.4
BLANK, WRITTEN, TURNED, CLASSES = 0, 9, 19, 20

SIDE = 2 * TILE
DOWN, ACROSS = (np.mgrid[:SIDE, :SIDE].astype(np.float32) + 0.5) / SIDE - 0.5


def placed(glyph: Ink, x: float, y: float, height: float, stretch: float, slant: float) -> Ink:
    """Lengths are shares of the cell, from its middle."""
    scale = height * SIDE / (glyph.shape[0] - 4)
    if scale < 0.6:
        glyph = np.asarray(cv2.GaussianBlur(glyph, (0, 0), 0.4 / scale), np.float32)
    turn = np.array([[stretch, slant], [-slant / 3, 1]]) * scale
    shift = (np.array([x, y]) + 0.5) * SIDE - 0.5 - turn @ (np.array(glyph.shape[::-1]) - 1) / 2
    return np.asarray(cv2.warpAffine(glyph, np.c_[turn, shift], (SIDE, SIDE)), np.float32)


def printed(glyphs: Glyphs, random: Random, digit: int) -> Ink:
    glyph = glyphs.font(random, glyphs.type)[digit - 1]
    x, y = random.normal(0, 0.075 if random.random() < 0.2 else 0.03, 2)
    slant = -0.2 if random.random() < 0.02 else random.normal(0, 0.025)
    return placed(glyph, x, y, random.uniform(0.35, 0.78), random.uniform(0.82, 1.15), slant)


def written(glyphs: Glyphs, random: Random, digit: int) -> Ink:
    x, y = random.normal(0, 0.065, 2)
    height, stretch = random.uniform(0.46, 0.92), random.uniform(0.65, 1.2)
    ink = placed(glyphs.written(random, digit), x, y, height, stretch, random.normal(-0.05, 0.13))
    return np.clip(ink * random.uniform(1, 1.6), 0, 1) * random.uniform(0.45, 1)


def typeset_notes(glyphs: Glyphs, random: Random) -> Ink:
    font, height = glyphs.font(random, glyphs.type), random.uniform(0.14, 0.26)
    digits = np.sort(random.permutation(9)[: random.choice([1, 1, 2, 2, 3, 3, 4, 5, 6, 9])])
    apart, style = random.uniform(0.25, 0.33), random.random()
    if style < 0.6:
        places = [((it % 3 - 1) * apart, (it // 3 - 1) * apart) for it in digits]
    elif style < 0.7:
        places = [(x * apart, y * apart) for y in (-1, 1) for x in (-1, 1, 0)]
    else:
        step, y = min(0.75 * height, 0.9 / len(digits)), random.choice([0, 0, -apart])
        places = [((at - (len(digits) - 1) / 2) * step, y) for at in range(len(digits))]
    marks = [
        placed(font[it], x, y, height, 1, 0) for it, (x, y) in zip(digits, places, strict=False)
    ]
    return np.asarray(np.max(marks, axis=0) * random.uniform(0.4, 1), np.float32)


def written_notes(glyphs: Glyphs, random: Random, most_height: float) -> Ink:
    count, height = random.choice([1, 2, 2, 2, 3, 3, 4]), random.uniform(0.18, most_height)
    height = min(height, 0.34) if count == 1 else height
    step = min(random.uniform(0.6, 1) * height, 0.9 / count)
    room = max(0, 0.42 - step * count / 2)
    left = random.choice([-room, room, random.uniform(-room, room)]) - step * (count - 1) / 2
    y = (random.uniform(0.36, 0.47) - height / 2) * random.choice([-1, -1, -1, 1])
    y = random.uniform(-0.2, 0.2) if count > 1 and random.random() < 0.15 else y
    marks = []
    for at in range(count):
        glyph = cv2.dilate(glyphs.written(random, int(random.integers(1, 10))), np.ones((3, 3)))
        x, stretch = left + at * step, min(1, 1.3 * step / height)
        marks.append(placed(np.asarray(glyph), x, y + random.normal(0, 0.02), height, stretch, 0))
    return np.asarray(np.clip(np.max(marks, axis=0) * random.uniform(0.6, 1.6), 0, 1), np.float32)


def content(glyphs: Glyphs, random: Random) -> tuple[Ink, int]:
    """What is in a cell, and its class."""
    kind, digit = random.random(), int(random.integers(1, 10))
    if kind < 0.33:
        return printed(glyphs, random, digit), digit
    if kind < 0.70:
        ink = written(glyphs, random, digit)
        if random.random() < 0.12:
            ink = np.maximum(ink, written_notes(glyphs, random, 0.28) * random.uniform(0.3, 1))
        return ink, WRITTEN + digit
    if kind < 0.77:
        # Upside down, these could be themselves or each other.
        turns = random.choice([1, 3] if digit in (1, 6, 8, 9) else [1, 2, 2, 3])
        ink = (printed if random.random() < 0.85 else written)(glyphs, random, digit)
        return np.rot90(ink, turns).copy(), TURNED
    if kind < 0.84:
        return typeset_notes(glyphs, random), BLANK
    if kind < 0.92:
        ink = written_notes(glyphs, random, 0.44)
        more = written_notes(glyphs, random, 0.3) if random.random() < 0.25 else ink
        return np.maximum(ink, more), BLANK
    return np.zeros((SIDE, SIDE), np.float32), BLANK


def band(distance: Ink, half_width: float) -> Ink:
    return np.clip((half_width - np.abs(distance)) * SIDE + 0.5, 0, 1)


def slope(random: Random) -> Ink:
    """The distance from a random line through the cell."""
    angle = random.uniform(0, 2 * np.pi)
    return (
        np.float32(np.cos(angle)) * ACROSS
        + np.float32(np.sin(angle)) * DOWN
        + random.uniform(-0.4, 0.4)
    )


def on_paper(ink: Ink, glyphs: Glyphs, random: Random) -> Ink:
    """Adds the lines, and all else that is no digit."""
    thin, slip = random.uniform(0.1, 1), 0.05 if random.random() < 0.15 else 0.015
    for axis in (ACROSS, -ACROSS, DOWN, -DOWN):
        is_thick = random.random() < 0.35
        width = random.uniform(0.02, 0.07) if is_thick else random.uniform(0.005, 0.03)
        line = band(axis - 0.5 + random.normal(0, slip), width)
        ink = np.maximum(ink, line * (random.uniform(0.6, 1.3) if is_thick else thin))
    if random.random() < 0.25:
        behind = printed(glyphs, random, int(random.integers(1, 10)))[:, ::-1]
        behind = np.roll(behind, random.integers(-20, 21, 2), (0, 1))
        ink = ink + cv2.GaussianBlur(behind, (0, 0), 1.2) * random.uniform(0.02, 0.14)
    if random.random() < 0.14:
        # An app's highlight: a disc or a rounded square, filled or as a frame.
        power, size = random.choice([2, 6, 30]), random.uniform(0.36, 0.49)
        distance = (ACROSS**power + DOWN**power) ** (1 / power) - size
        frame = band(distance, random.uniform(0.01, 0.04)) * random.uniform(0.3, 1.1)
        outside = np.clip(distance * SIDE, 0, 1) * random.uniform(-0.5, 1.1)
        ink = np.maximum(ink, frame) if random.random() < 0.4 else ink + outside
    if random.random() < 0.06:
        ink = ink + band(slope(random), random.uniform(0.01, 0.04)) * random.uniform(-0.2, 0.3)
    for _ in range(random.choice([0, 0, 0, 0, 0, 0, 1, 3])):
        x, y = random.uniform(-0.5, 0.5, 2)
        speck = band(np.hypot(ACROSS - x, DOWN - y), random.uniform(0.01, 0.05))
        ink = np.maximum(ink, speck * random.uniform(0.3, 1))
    if random.random() < 0.1:
        shadow = np.clip(slope(random) / random.uniform(0.05, 0.5) + 0.5, 0, 1)
        ink = ink + shadow * random.uniform(0.2, 0.65) * (1.2 - ink)
    return np.asarray(ink, np.float32)


def photographed(ink: Ink, random: Random, most_blur: float) -> tuple[Ink, float]:
    """The tile, and about the contrast that a printed digit would have in it."""
    is_screen = random.random() < 0.25
    blur = 0.4 if is_screen else 0.4 + (most_blur - 0.4) * random.random() ** 1.5
    smear = random.uniform(0.7, 1.3)
    seen = cv2.GaussianBlur(ink, (0, 0), blur * smear, sigmaY=blur / smear)
    contrast = 1 / (1 + (blur / 2.6) ** 2)
    side = int(random.choice([18, 22, 26, 32, 32, 40, 48]))
    seen = cv2.resize(
        seen + slope(random) * random.normal(0, 0.06), (side, side), interpolation=cv2.INTER_AREA
    )
    if not is_screen:
        noise = random.standard_normal((side, side), np.float32)
        noise = cv2.GaussianBlur(noise, (0, 0), random.uniform(0.3, 1.2))
        seen = seen + noise * (contrast * 0.07 * random.random() ** 2 / noise.std())
        if random.random() < 0.3:
            seen = seen + (seen - cv2.GaussianBlur(seen, (0, 0), 1.5)) * random.uniform(0, 1)
    return np.asarray(cv2.resize(seen, (TILE, TILE)), np.float32), contrast


def example(glyphs: Glyphs, random: Random) -> tuple[Ink, int]:
    ink, label = content(glyphs, random)
    most_blur = 2.2 if WRITTEN < label < TURNED else 3.8
    tile, contrast = photographed(on_paper(ink, glyphs, random), random, most_blur)
    tile = tile - np.median(tile[LINE:-LINE, LINE:-LINE])
    own = np.sort(tile[RIM:-RIM, RIM:-RIM], axis=None)[-1 - SPECKS]
    unit = max(own, FAINTEST_DIGIT * contrast * random.uniform(0.75, 1.3))
    return np.clip(tile / unit, -1, 1.5), label
