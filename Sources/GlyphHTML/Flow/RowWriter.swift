import GlyphCSS
import GlyphGraphics
import GlyphMarkup
import GlyphMotion
import GlyphMotionTree
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// Writes one row as a stack of layers, all in one cell of a grid: the real text, and over it a moving copy of each text.
struct RowWriter {
    let row: RowContext
    /// The class that hides the real text while its copy plays; `nil` if nothing moves.
    let realClass: String?

    private var source: MotionTree.Row { row.source }
    private var sheet: ScopedSheet { row.sheet }

    /// The declarations of the element that holds the stack.
    var declarations: [String] {
        let paragraph = source.styled.pageParagraph
        let given = [
            paragraph.size.map { "font-size:" + $0.css },
            paragraph.letterSpacing.map { "letter-spacing:" + $0.css },
            paragraph.lineSpacing.map { "line-height:calc(1lh + \($0.css))" },
            paragraph.alignment.map { "text-align:" + $0.css },
        ]
        return row.spans.rowFont + given.compactMap { $0 }
    }

    func stack() throws(Diagnostic) -> Element {
        let texts = source.layouts.indices
        let items = try texts.map { text throws(Diagnostic) in
            try FlowCutter.items(ofText: text, in: source)
        }
        // The moving layers come first, as they find out which spans are cut into letters.
        var layers: [Element] = []
        if realClass != nil {
            layers = texts.map { movingLayer(of: items[$0], text: $0) }
            if row.spans.hasOutlines { layers += layers.map(withNoOutlines) }
            if source.hasSwaps { layers.append(roomLayer(of: items[0])) }
        }
        var real = Element(
            "span", ["class": realClass],
            children: LayerWriter(.real, text: 0, of: row).elements(for: items[0]))
        real.addClass(sheet.className(declaring: "text-decoration:inherit"))
        var stack = Element(
            "span", ["class": sheet.className(declaring: stackDeclarations)], children: [real] + layers)
        stack["lang"] = source.styled.style.font.language
        if realClass != nil { row.animator.animate(&stack, with: row.carets.animations) }
        return stack
    }

    /// A page's hyphenation would break words in the real text alone.
    private var stackDeclarations: String {
        let width = source.styled.pageParagraph.maxWidth.map { "min(100%,\($0.css))" } ?? "100%"
        let declarations = [
            "display:inline-grid;max-width:\(width);text-indent:0;hyphens:manual;text-decoration:inherit",
            row.isRightToLeft ? "direction:rtl" : "direction:ltr",
            source.motion.reliesOnAlignment ? "text-align:" + source.styled.paragraph.alignment.css : nil,
            row.spans.rowShadow,
        ]
        return declarations.compactMap { $0 }.joined(separator: ";")
    }

    private func movingLayer(of items: [FlowItem], text: Int) -> Element {
        var writer = LayerWriter(.moving, text: text, of: row)
        let (blockUnits, phasesOfWords) = source.motionsInBrowser(ofText: text)
        writer.phases = phasesOfWords
        // These move the layer, and so turn about the right point wherever the browser breaks the lines.
        let motions =
            (source.motion.visibility.map { [($0, Point.zero)] } ?? [])
            + blockUnits.map { ($0.motion, $0.pivot) }
        let frame = PlannedBox(block: source.layouts[text].box, fontSize: source.styled.style.font.size)
        let block = Element(
            "span", ["class": motions.isEmpty ? nil : sheet.className(declaring: "display:block")])
        var children = writer.elements(for: items)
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

    private func roomLayer(of items: [FlowItem]) -> Element {
        let name = sheet.className(declaring: "visibility:hidden;white-space:nowrap")
        return Element(
            "span", ["aria-hidden": "true", "class": name],
            children: LayerWriter(.room, text: 0, of: row).elements(for: items))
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

/// All that the writers of one row share.
final class RowContext {
    let source: MotionTree.Row
    let isRightToLeft: Bool
    let sheet: ScopedSheet
    let animator: ElementAnimator

    let spans: SpanRules
    let letters: Letters
    let carets: CaretMarks
    let masks = MaskOpenings()
    /// `nil` if the row has no swaps.
    let slidingWords: SlidingWords?

    init(_ source: MotionTree.Row, sheet: ScopedSheet, animator: ElementAnimator, fonts: FontRules) {
        self.source = source
        self.sheet = sheet
        self.animator = animator
        isRightToLeft = source.styled.isRightToLeft
        slidingWords = source.hasSwaps ? SlidingWords(sheet: sheet) : nil

        spans = SpanRules(source, sheet: sheet, fonts: fonts)
        letters = Letters(row: source, sheet: sheet, spans: spans)
        carets = CaretMarks(source, sheet: sheet, letters: letters)
    }
}

extension MotionTree.Row {
    /// The share of a line's own height that is above its baseline, in most fonts.
    private static let usualAscentShare = 0.8

    var hasSwaps: Bool { !styled.texts[0].swaps.isEmpty }

    /// The share of an inline box's height that is above its baseline.
    func ascentShare(of font: FontSettings) -> Double {
        guard let metrics = extras.typefaces[font]?.first?.metrics, metrics.ascent + metrics.descent > 0
        else { return Self.usualAscentShare }
        return metrics.ascent / (metrics.ascent + metrics.descent)
    }
}

/// Says when the masks of a row are open: whenever the letters in them are at rest.
///
/// A mask is cut to the ink of the planned font. A browser may choose another, whose marks reach further.
struct MaskOpenings {
    /// Within this share of its farthest shift, a unit counts as being in its place.
    private static let nearness = 0.01

    private let openings = ClipMap(opening)

    /// A fade that is 1 while the mask is open; `nil` unless the motion is one shift.
    func openness(around motion: Motion) -> Timeline? {
        let transforms = motion.timeline.channels.filter(\.property.isTransform)
        guard transforms.count == 1, let shift = transforms.first, shift.property == .translation else {
            return nil
        }
        return Timeline(delay: motion.timeline.delay, [openings(shift)])
    }

    private static func opening(during shift: Clip) -> Clip {
        let limit = Self.nearness * max(shift.range.lower.length, shift.range.upper.length)
        // A unit passes from one side to the other through its place, so the sides are levels of their own.
        func side(_ distance: Double) -> Int { distance < -limit ? -1 : distance > limit ? 1 : 0 }
        let levels = Levels(of: shift.curve) { [side($0.x), side($0.y)] }
        return Clip(.opacity, levels.presence(of: [0, 0]))
    }
}
