import GlyphCSS
import GlyphMarkup
import GlyphMotionTree

/// Writes the boxes that draw some clusters of a word, as generated content.
struct Letters {
    let row: MotionTree.Row
    let sheet: ScopedSheet
    let spans: SpanRules
    /// Whether the real text is seen too, and so must keep the page's kerning.
    let keepsRealTextPlain: Bool

    /// The markup of seats grows with the square of a word's length, so a longer word than this has none.
    private static let mostSeats = 40
    private static let joiner = "\u{200D}"

    /// The characters of some clusters. Where they are cut out of a joined word, they keep their joined forms.
    func text(of range: TextRange) -> String {
        let all = row.layouts[range.text].clusters
        func joint(before index: Int) -> String {
            index < all.count && all[index].isJoined && all[index].isRightToLeft ? Self.joiner : ""
        }
        let own = row.clusters(in: range).map(\.text).joined()
        return joint(before: range.clusters.lowerBound) + own + joint(before: range.clusters.upperBound)
    }

    /// A box that shows some clusters of a word, or other characters in their paint.
    func box(drawing range: TextRange, of word: TextRange, as standIn: String? = nil) -> Element {
        var box = Element("b", ["data-c": standIn ?? text(of: range)])
        if standIn == nil { fit(&box, as: range, into: word) }
        spans.paint(&box, drawing: range)
        return box
    }

    /// A box that takes up the room of some clusters of a word, and shows nothing.
    func room(for range: TextRange, of word: TextRange) -> Element {
        var box = Element(
            "b", ["data-c": text(of: range), "class": sheet.className(declaring: "visibility:hidden")])
        fit(&box, as: range, into: word)
        return box
    }

    /// A box in which some others lie on top of each other.
    func stack(of boxes: [Element]) -> Element {
        let name = sheet.name(for: "stack") { name in
            sheet.addRule("\(sheet.root) .\(name){display:grid}\(sheet.root) .\(name) b{grid-area:1/1}")
        }
        return Element("b", ["class": name], children: boxes)
    }

    // MARK: Kerning
    //
    // No browser kerns one box against the next. For a known font, margins do what its kerning would. In the page's font
    // the boxes are seated, or else the real text is not kerned either.

    func needsSeats(in word: TextRange) -> Bool {
        keepsKerning(of: word) && word.clusters.count <= Self.mostSeats
    }

    /// Puts each list of boxes at the end of an unseen copy of the clusters up to its `end`, which the browser does kern.
    func seating(_ parts: [(boxes: [Element], end: Int)], from start: ClusterIndex) -> Element {
        let seat = sheet.name(for: "seat") { name in
            let selector = "\(sheet.root) .\(name)"
            sheet.addRule(
                "\(selector){display:grid;justify-self:start;justify-items:end;white-space:pre;max-inline-size:none}"
                    + "\(selector):after{content:attr(data-p)/'';visibility:hidden;grid-area:1/1}")
        }
        let seats = parts.map { boxes, end in
            let prefix =
                end > start.index ? text(of: TextRange(text: start.text, clusters: start.index..<end)) : ""
            return Element("b", ["class": seat, "data-p": prefix], children: boxes)
        }
        return stack(of: seats)
    }

    private func keepsKerning(of word: TextRange) -> Bool {
        keepsRealTextPlain && row.style(of: word.first).font.isOfPage
    }

    private func fit(_ box: inout Element, as range: TextRange, into word: TextRange) {
        guard range.clusters != word.clusters, !keepsKerning(of: word) else { return }
        spans.noteCut(of: range)
        let clusters = row.clusters(in: range)
        guard !row.style(of: range.first).font.isOfPage, clusters.count == 1, let cluster = clusters.first
        else {
            return
        }
        let advancing = cluster.glyphs.filter { $0.glyph.advance > 0 }
        guard advancing.count == 1, let glyph = advancing.first else { return }
        let frame = PlannedBox(range, in: row)
        let left = frame.length(glyph.origin.x - cluster.box.minX, places: 4)
        let right = frame.length(cluster.box.maxX - glyph.origin.x - glyph.glyph.advance, places: 4)
        if left != "0" { sheet.style(&box, with: "margin-left:" + left) }
        if right != "0" { sheet.style(&box, with: "margin-right:" + right) }
    }
}
