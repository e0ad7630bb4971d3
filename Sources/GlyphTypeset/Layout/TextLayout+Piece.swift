import GlyphGraphics

extension TextLayout {
    /// One cluster that is a box on the baseline, for something that is to move as a letter does.
    ///
    /// Its glyph only keeps the place. It counts as a colour glyph, which is never outlined or reshaped.
    package init(pieceOfSize size: Point, fontSize: Double) {
        let box = Rect(y: -size.y, width: size.x, height: size.y)
        let metrics = Glyph.Metrics(
            size: fontSize, ascent: size.y, descent: 0, lineGap: 0, unitsPerEm: 1000, hasOverlaps: false)
        let painting = Painting.shape(Outline(box), .solid(Painting.Tone(nil)))
        let glyph = Glyph(.painting(painting), character: nil, advance: size.x, metrics: metrics)
        let cluster = Cluster(
            text: "\u{FFFC}", span: 0, source: 0..<1, line: 0, bidiLevel: 0, isSpace: false, hangs: false,
            isJoined: false,
            startsDictionaryWord: false, box: box, baseline: 0, glyphs: [PlacedGlyph(glyph, at: .zero)])
        self.init(lines: [Line(box: box, baseline: 0, alignment: 0)], clusters: [cluster])
    }
}
