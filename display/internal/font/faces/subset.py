"""Cuts the table's fonts out of Debian's. renew.sh runs it: subset.py ROOT OUT

ROOT is the folder into which the packages were unpacked.
"""

import bz2
import sys
from pathlib import Path

from fontTools import subset
from fontTools.cffLib.specializer import commandsToProgram, specializeCommands
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.pens.basePen import BasePen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

root, out = map(Path, sys.argv[1:3])


def find(name):
    return next(path for path in sorted(root.rglob(name)) if path.exists())


def blocks(text):
    """Returns the code points of ranges such as "20-7E 2026"."""
    ranges = [[int(end, 16) for end in block.split("-")] for block in text.split()]
    return {code for ends in ranges for code in range(ends[0], ends[-1] + 1)}


LATIN = blocks("20-7E A0-36F 400-52F 1E00-1EFF 2000-206F 20A0-20BF 2116 2122 2212 221A 2248 2260 2264-2265")
GREEK = blocks("370-3FF 1F00-1FFF")
JOINERS = blocks("20 200C-200F 25CC")
ARABIC = blocks("600-6FF 750-77F")
HEBREW = blocks("5B0-5F4 FB1D-FB4F")
THAI = blocks("E00-E7F")
SYMBOLS = blocks("2160-217F 2190-2199 221E 2460-2473 25A0-26FF 2713 273F-2740")
KANA = blocks("3000-3029 3030-3098 309B-30FF 3105-312F 31F0-31FF FF01-FF9F FFE5-FFE6")
HANGUL = blocks("3131-3163 AC00-D7A3")
# These are common in names, but on none of the lists in han().
NAME_VARIANTS = set(map(ord, "𠮷𡈽𠀋𣘺㐂㟢䶮㼆㛃㑇䓪𤋮彣嫤蘐頔玏㙉圡朙柗䑓"))


def cut(source, target, codes):
    """Keeps some characters of a font, with the tables that join letters and place marks."""
    options = subset.Options(hinting=False, notdef_outline=True, desubroutinize=True, name_IDs=[0, 1, 2, 13, 14])
    options.layout_features = "ccmp locl isol init medi fina rlig calt mark mkmk rtlm".split()
    if codes & (ARABIC | HEBREW | THAI):
        options.layout_features += ["kern", "liga"]
    font = TTFont(find(source), recalcTimestamp=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    if "CFF " in font:
        round_outlines(font)
    font.save(out / target)


def round_outlines(font):
    """Rounds each point to a whole unit, because a fraction takes five bytes."""
    glyphs, outlines = font.getGlyphSet(), font["CFF "].cff.topDictIndex[0].CharStrings
    for name in font.getGlyphOrder():
        pen = T2CharStringPen(glyphs[name].width - outlines[name].private.nominalWidthX, glyphs)
        glyphs[name].draw(pen)
        outlines[name].program = pen.getCharString().program


def encodable(codec, first, last):
    """Returns the Han characters that a national character set has between two of its codes."""
    found = set()
    for code in blocks("3400-9FFF F900-FAFF"):
        encoded = int.from_bytes(chr(code).encode(codec, "ignore"), "big")
        if first <= encoded <= last:
            found.add(code)
    return found


def han():
    """Returns all Han characters to keep, and those among them that also get their Japanese form."""
    lists = {}
    with bz2.open(find("Unihan_OtherMappings.txt.bz2"), "rt", encoding="utf-8") as lines:
        for line in lines:
            if line.startswith("U+"):
                code, field, _ = line.split("\t")
                lists.setdefault(field, set()).add(int(code[2:], 16))
    japanese = lists["kJoyoKanji"] | lists["kJinmeiyoKanji"] | encodable("shift_jis", 0x889F, 0x9872) | NAME_VARIANTS
    everything = japanese | lists["kTGH"] | lists["kGB0"] | lists["kBigFive"] | lists["kKSC0"] | lists["kKoreanName"]
    everything |= encodable("cp932", 0x889F, 0xFFFF)
    return everything, japanese


# EM is the grid of the East Asian fonts. On so coarse a grid nearly every number takes one byte, which halves their size.
EM = 200


class CoarsePen(BasePen):
    """Writes an outline of 1,000 units to the em on the coarse grid. A nearly straight curve becomes a line."""

    def __init__(self):
        super().__init__()
        self.commands = []
        self.at = (0, 0)

    def add(self, operator, *points):
        steps = []
        for x, y in points:
            to = round(x * EM / 1000), round(y * EM / 1000)
            steps += [to[0] - self.at[0], to[1] - self.at[1]]
            self.at = to
        if any(steps) or operator == "rmoveto":
            self.commands.append((operator, steps))

    def _moveTo(self, to):
        self.add("rmoveto", to)

    def _lineTo(self, to):
        self.add("rlineto", to)

    def _curveToOne(self, first, second, to):
        start = complex(*self._getCurrentPoint())
        chord = complex(*to) - start
        bulge = max(abs(((complex(*control) - start) * chord.conjugate()).imag) for control in (first, second))
        if bulge <= abs(chord) * 1000 / EM:
            self.add("rlineto", to)
        else:
            self.add("rrcurveto", first, second, to)


def redraw(source, target, codes):
    """Writes a font of some characters of a font, on the coarse grid and in the order of their code points."""
    names, glyphs = source.getBestCmap(), source.getGlyphSet()
    kept = {code: f"u{code:04X}" for code in sorted(codes & names.keys())}
    outlines = {".notdef": T2CharString(program=["endchar"])}
    metrics = {".notdef": (EM, 0)}
    for code, name in kept.items():
        glyph, pen = glyphs[names[code]], CoarsePen()
        glyph.draw(pen)
        program = commandsToProgram(specializeCommands(pen.commands, generalizeFirst=False))
        outlines[name] = T2CharString(program=program + ["endchar"])
        metrics[name] = (round(glyph.width * EM / 1000), 0)
    family = "Table-" + Path(target).stem
    builder = FontBuilder(EM, isTTF=False)
    builder.font.recalcBBoxes = builder.font.recalcTimestamp = False
    builder.updateHead(created=source["head"].created, modified=source["head"].modified)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap(kept)
    builder.setupCFF(family, {}, outlines, {})
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=EM * 88 // 100, descent=-EM * 12 // 100)
    credit = source["name"].getDebugName
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "copyright": credit(0), "licenseDescription": credit(13)})
    builder.setupPost(keepGlyphNames=False)
    builder.save(out / target)


def east_asian():
    collection = find("NotoSansCJK-Regular.ttc")
    japanese, chinese = TTFont(collection, fontNumber=0), TTFont(collection, fontNumber=2)
    everything, in_japan = han()
    in_chinese, in_japanese = chinese.getBestCmap(), japanese.getBestCmap()
    differing = {code for code in in_japan | KANA if in_chinese.get(code) != in_japanese.get(code)}
    redraw(chinese, "han.otf", everything | KANA | SYMBOLS)
    redraw(japanese, "japanese.otf", differing)
    redraw(chinese, "hangul.otf", HANGUL)


def alphabets():
    cut("Nunito-ExtraBold.otf", "latin.otf", LATIN)
    # A letter and its marks must come from one font, so the second font has the plain letters and the marks too.
    in_nunito = TTFont(out / "latin.otf").getBestCmap().keys()
    cut("NotoSans-Bold.ttf", "greek.ttf", GREEK | (LATIN - in_nunito) | blocks("20-7E 300-36F 410-44F"))
    cut("NotoSansArabic-Bold.ttf", "arabic.ttf", ARABIC | JOINERS)
    cut("NotoSansHebrew-Bold.ttf", "hebrew.ttf", HEBREW | JOINERS)
    cut("NotoSansThai-Bold.ttf", "thai.ttf", THAI | JOINERS)


if __name__ == "__main__":
    alphabets()
    east_asian()
