"""Builds the colour fonts of the tests with fontTools, in the working folder. Each letter is one case."""

from fontTools.colorLib.builder import buildCOLR
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.otTables import CompositeMode, PaintFormat
from fontTools.varLib import builder as variations

RED, BLUE, GOLD, TEAL, TEXT = 0, 1, 2, 3, 0xFFFF
PALETTE = [(0.9, 0.1, 0.1, 1), (0.1, 0.2, 0.9, 1), (1, 0.8, 0, 1), (0, 0.6, 0.6, 0.7)]
SHAPES = {
    "square": [(100, 0), (100, 800), (900, 800), (900, 0)],
    "kite": [(500, 100), (250, 500), (500, 700), (750, 450)],
    "bar": [(150, 250), (150, 500), (850, 500), (850, 250)],
}


def outline(points):
    pen = TTGlyphPen(None)
    if points:
        pen.moveTo(points[0])
        for point in points[1:]:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def start_font(family, characters, base_outline=()):
    names = {character: f"u{ord(character):X}" for character in characters}
    glyphs = {".notdef": outline(()), **{name: outline(points) for name, points in SHAPES.items()}}
    glyphs.update({name: outline(base_outline) for name in names.values()})
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(character): name for character, name in names.items()})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (1000, getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()})
    font.setupHorizontalHeader(ascent=900, descent=-100)
    font.setupNameTable({"familyName": family, "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    return font, names


def save_color_font(family, paints, axis=None, clips=None):
    font, names = start_font(family, paints)
    store = index_map = None
    if axis:
        font.setupFvar([(axis, 0, 0, 1, "Change")], [])
        font.setupGvar({})
        regions = variations.buildVarRegionList([{axis: (0, 1, 1)}], [axis])
        # A shift of (120, -60), half an alpha, and a stop that moves by a quarter.
        deltas = variations.buildVarData([0], [[0], [-8192], [120], [-60], [4096]], optimize=False)
        store = variations.buildVarStore(regions, [deltas])
        index_map = variations.buildDeltaSetIndexMap([2, 3, 1, 4, 0])
    font.setupCPAL([PALETTE])
    font.font["COLR"] = buildCOLR(
        {names[character]: paint for character, paint in paints.items()},
        version=1,
        glyphMap=font.font.getReverseGlyphMap(),
        varStore=store,
        varIndexMap=index_map,
        clipBoxes={names[character]: box for character, box in (clips or {}).items()},
    )
    font.save(f"{family}.ttf")


def paint(name, **fields):
    return {"Format": getattr(PaintFormat, "Paint" + name), **fields}


def solid(index, alpha=1.0):
    return paint("Solid", PaletteIndex=index, Alpha=alpha)


def shape(name, fill):
    return paint("Glyph", Glyph=name, Paint=fill)


def layers(*parts):
    return paint("ColrLayers", Layers=list(parts))


def other(character):
    return paint("ColrGlyph", Glyph=f"u{ord(character):X}")


def colors(extend="pad", start=0.0, end=1.0, last=BLUE):
    return {"Extend": extend, "ColorStop": [(start, RED), ((start + end) / 2, GOLD), (end, last)]}


def linear(line, x2=100, y2=800):
    return paint("LinearGradient", ColorLine=line, x0=100, y0=0, x1=700, y1=200, x2=x2, y2=y2)


def radial(line, start, end):
    x0, y0, r0 = start
    x1, y1, r1 = end
    return paint("RadialGradient", ColorLine=line, x0=x0, y0=y0, r0=r0, x1=x1, y1=y1, r1=r1)


def sweep(line):
    return paint("SweepGradient", ColorLine=line, centerX=500, centerY=400, startAngle=30, endAngle=300)


def on_gold(content):
    return layers(shape("square", solid(GOLD)), content)


KITE = shape("kite", linear(colors()))
CENTER = {"centerX": 500, "centerY": 400}
VARYING_STOPS = {
    "Extend": "pad",
    "ColorStop": [
        {"StopOffset": 0.25, "PaletteIndex": RED, "Alpha": 1, "VarIndexBase": 3},
        {"StopOffset": 1, "PaletteIndex": BLUE, "Alpha": 1, "VarIndexBase": 0xFFFFFFFF},
    ],
}
CASES = {
    "A": on_gold(layers(shape("bar", solid(TEAL)), shape("kite", solid(RED, 0.5)))),
    "B": shape("square", linear(colors(), x2=500)),
    "C": shape("square", linear(colors("reflect", 0.2, 0.8))),
    "D": shape("square", linear(colors("pad", -0.5, 1.5, TEXT))),
    "E": shape("square", radial(colors(), (400, 500, 50), (500, 400, 450))),
    "F": shape("square", radial(colors("reflect", -0.5, 0.5), (500, 400, 0), (500, 400, 300))),
    "G": shape("square", radial(colors(), (500, 400, 400), (500, 400, 0))),
    "H": shape(
        "square",
        paint(
            "ScaleAroundCenter",
            Paint=radial(colors(), (500, 400, 0), (500, 400, 400)),
            scaleX=1.5,
            scaleY=0.6,
            **CENTER,
        ),
    ),
    "I": on_gold(paint("Translate", Paint=KITE, dx=100, dy=-50)),
    "J": on_gold(paint("RotateAroundCenter", Paint=KITE, angle=50, **CENTER)),
    "K": on_gold(paint("SkewAroundCenter", Paint=KITE, xSkewAngle=25, ySkewAngle=-10, **CENTER)),
    "L": on_gold(paint("Transform", Paint=KITE, Transform=(0.9, 0.2, -0.3, 0.8, 150, -20))),
    "M": on_gold(paint("Rotate", Paint=paint("ScaleUniform", Paint=KITE, scale=0.8), angle=-12)),
    "N": on_gold(shape("kite", other("B"))),
    "O": shape("square", linear(colors())),
    "P": on_gold(shape("kite", solid(TEXT, 0.8))),
    "Q": on_gold(
        paint(
            "VarTranslate",
            Paint=shape("kite", paint("VarSolid", PaletteIndex=BLUE, Alpha=1, VarIndexBase=2)),
            dx=0,
            dy=0,
            VarIndexBase=0,
        )
    ),
    "R": shape(
        "square", {**linear(VARYING_STOPS), "Format": PaintFormat.PaintVarLinearGradient, "VarIndexBase": 0xFFFFFFFF}
    ),
    "S": paint("Composite", SourcePaint=other("A"), CompositeMode="src_in", BackdropPaint=solid(RED, 0.6)),
    "T": shape("square", sweep(colors())),
    "U": shape("square", sweep(colors(last=TEAL))),
}
# From U+0100 on, every mode but "clear".
for mode in list(CompositeMode)[1:]:
    source = shape("kite", linear(colors(last=TEAL)))
    CASES[chr(0xFF + mode)] = paint(
        "Composite", SourcePaint=source, CompositeMode=mode, BackdropPaint=shape("bar", solid(TEAL))
    )
save_color_font("Paints", CASES, axis="CHNG", clips={"O": (200, 100, 800, 600)})
save_color_font("Padded", {"Q": CASES["Q"]}, axis="T1  ")

deep = KITE
for _ in range(70):
    deep = paint("Translate", Paint=deep, dx=1, dy=0)
faults = {"L": layers(KITE, other("M")), "M": other("L"), "D": deep, "z": KITE, "Z": KITE}
# Each of "k" to "y" is four of the next, and each of "N" to "Y" draws the next four times through a mask.
for code in range(ord("k"), ord("z")):
    faults[chr(code)] = layers(*[other(chr(code + 1))] * 4)
for code in range(ord("N"), ord("Z")):
    following = other(chr(code + 1))
    faults[chr(code)] = paint("Composite", SourcePaint=following, CompositeMode="xor", BackdropPaint=following)
save_color_font("Faults", faults)

layered, _ = start_font("Layers", "A")
layered.setupCPAL([PALETTE])
layered.setupCOLR({"u41": [("kite", RED)] * 20_001})
layered.save("Layers.ttf")

for family, base_outline in [("Pictures", SHAPES["square"]), ("OnlyPictures", ())]:
    svg_font, _ = start_font(family, "A", base_outline)
    table = svg_font.font["SVG "] = newTable("SVG ")
    table.docList = [('<svg xmlns="http://www.w3.org/2000/svg"><circle id="glyph4" r="400" fill="red"/></svg>', 4, 4)]
    svg_font.save(f"{family}.ttf")
