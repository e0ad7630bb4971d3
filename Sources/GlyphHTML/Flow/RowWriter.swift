import GlyphCSS
import GlyphEffects
import GlyphGraphics
import GlyphMarkup
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// Writes one row as a stack of layers, all in one cell of a grid: the real text, and over it a moving copy of each text.
struct RowWriter {
    private let row: RowContext
    /// The class that hides the real text while its copy plays; `nil` if nothing moves.
    private let realClass: String?

    init(_ row: RowContext, realClass: String?) {
        self.row = row
        self.realClass = realClass
    }

    private var source: RealText.Row { row.source }
    private var sheet: ScopedSheet { row.sheet }

    /// Those of the element that holds the stack.
    var declarations: [String] {
        let paragraph = source.paragraph
        let given = [
            paragraph.size.map { "font-size:" + $0.css },
            paragraph.letterSpacing.map { "letter-spacing:" + $0.css },
            paragraph.lineSpacing.map { "line-height:calc(1lh + \($0.css))" },
            paragraph.alignment.map { "text-align:" + $0.css },
        ]
        return row.spans.rowFont + given.compactMap { $0 }
    }

    func stack() throws(Diagnostic) -> Element {
        let texts = source.plan.layouts.indices
        let pieces = try texts.map { text throws(Diagnostic) in
            try PieceCutter.pieces(ofText: text, in: source)
        }
        // The moving layers come first, as they find out which spans are cut into letters.
        var layers: [Element] = []
        if realClass != nil {
            layers = texts.map { movingLayer(of: pieces[$0], text: $0) }
            if row.spans.hasOutlines { layers += layers.map(withNoOutlines) }
            if source.hasSwaps { layers.append(roomLayer(of: pieces[0])) }
        }
        var real = Element(
            "span", ["class": realClass],
            children: LayerWriter(.real, text: 0, of: row).elements(for: pieces[0]))
        real.addClass(sheet.className(declaring: "text-decoration:inherit"))
        var stack = Element(
            "span", ["class": sheet.className(declaring: stackDeclarations)], children: [real] + layers)
        stack["lang"] = source.style.font.language
        if realClass != nil { row.animator.animate(&stack, with: row.carets.animations) }
        return stack
    }

    /// A page's hyphenation would break words in the real text alone.
    private var stackDeclarations: String {
        let width = source.paragraph.maxWidth.map { "min(100%,\($0.css))" } ?? "100%"
        let declarations = [
            "display:inline-grid;max-width:\(width);text-indent:0;hyphens:manual;text-decoration:inherit",
            row.isRightToLeft ? "direction:rtl" : "direction:ltr",
            reliesOnPlaces ? "text-align:" + source.plannedAlignment.css : nil, row.spans.rowShadow,
        ]
        return declarations.compactMap { $0 }.joined(separator: ";")
    }

    /// Whether the texts must be aligned as they were planned, since a letter or a caret passes from one to another.
    private var reliesOnPlaces: Bool {
        guard source.plan.layouts.count > 1 else { return false }
        let sharesLetters = source.plan.phases.contains { $0.units.contains(where: \.standsForOthers) }
        let definition = source.script.main.effect.definition
        return sharesLetters || definition.needsLetters || !row.carets.animations.isEmpty
    }

    private func movingLayer(of pieces: [Piece], text: Int) -> Element {
        var writer = LayerWriter(.moving, text: text, of: row)
        var motions = source.plan.visibility.map { [(motion: $0, pivot: Point.zero)] } ?? []
        while let unit = unit(ofWholeText: text, inPhase: writer.phase) {
            motions.append((unit.motion, unit.pivot))
            writer.phase += 1
        }
        let frame = Frame(block: source.plan.layouts[text].box, fontSize: source.style.font.size)
        let block = Element(
            "span", ["class": motions.isEmpty ? nil : sheet.className(declaring: "display:block")])
        var children = writer.elements(for: pieces)
        for (motion, pivot) in motions.reversed() {
            children = row.animator.moving(children, by: motion, about: pivot, of: frame) { children in
                var holder = block
                holder.children = children
                return holder
            }
        }
        var layer = Element("span", ["aria-hidden": "true"], children: children)
        // As its swaps change, the layer must not change the size of the stack.
        if source.hasSwaps {
            layer.addClass(sheet.className(declaring: "contain:size layout!important;white-space:nowrap"))
        }
        row.slidingWords?.hide(&layer)
        return layer
    }

    /// The one unit that a phase makes of all of a text. It moves the layer, and so turns about the right point
    /// wherever the browser breaks the lines.
    private func unit(ofWholeText text: Int, inPhase index: Int) -> UnitMotion? {
        guard let phase = source.plan.phases.dropFirst(index).first, phase.role != .makingRoom,
            source.plan.window == nil
        else { return nil }
        let units = phase.units.filter { $0.text == text }
        guard units.count == 1, let unit = units.first, unit.layers.isEmpty, unit.alterations.isEmpty,
            unit.window == nil, !unit.motion.timeline.channels.contains(where: \.property.isPaint)
        else { return nil }
        let clusters = source.plan.layouts[text].clusters
        let hasAllInk = clusters.indices.allSatisfy { unit.clusters.contains($0) || clusters[$0].isSpace }
        return hasAllInk && clusters.contains(where: \.isSpace) ? unit : nil
    }

    /// A letter's outline would lie over the letter before it, so the letters are drawn once more on top.
    private func withNoOutlines(_ layer: Element) -> Element {
        var copy = layer
        copy.addClass(
            sheet.name(for: "no outlines") { name in
                sheet.addRule(
                    ".\(name) *{-webkit-text-stroke-width:0!important}.\(name) span{background:none!important}"
                )
            })
        return copy
    }

    private func roomLayer(of pieces: [Piece]) -> Element {
        let name = sheet.className(declaring: "visibility:hidden;white-space:nowrap")
        return Element(
            "span", ["aria-hidden": "true", "class": name],
            children: LayerWriter(.room, text: 0, of: row).elements(for: pieces))
    }
}

extension Alignment {
    fileprivate var css: String {
        switch self {
        case .center, .left, .right: rawValue
        case .leading: "start"
        case .trailing: "end"
        }
    }
}
