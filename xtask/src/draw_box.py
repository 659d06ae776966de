"""Gives a font a box to draw for the characters that it lacks, if it would draw nothing."""

import sys

from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

font = TTFont(sys.argv[1], recalcTimestamp=False)
if font["glyf"][".notdef"].numberOfContours == 0:
    unit, pen = font["head"].unitsPerEm // 100, TTGlyphPen(None)
    # The hole runs the other way round.
    for contour in [(8, 0), (8, 72), (56, 72), (56, 0)], [(14, 6), (50, 6), (50, 66), (14, 66)]:
        first, *others = [(x * unit, y * unit) for x, y in contour]
        pen.moveTo(first)
        for point in others:
            pen.lineTo(point)
        pen.closePath()
    font["glyf"][".notdef"] = pen.glyph()
    font["hmtx"][".notdef"] = (64 * unit, 8 * unit)
    font.save(sys.argv[1])
