import GlyphCSS
import GlyphGraphics
import GlyphMarkup
import GlyphMotionTree
import GlyphSupport
import GlyphTypeset

/// Gives the spans of one row their type and their paint, in the same way in the real text and in the overlays.
final class SpanRules {
    private struct SpanIndex: Hashable {
        let text, span: Int
    }

    /// The declarations of the row's own font.
    let rowFont: [String]
    /// The declaration of the shadow that all spans have; `nil` if they have no one shadow.
    let rowShadow: String?
    let hasOutlines: Bool
    private let row: MotionTree.Row
    private let sheet: ScopedSheet
    private let fonts: FontRules
    private let clock: Clock
    private let gradients: GradientStrips
    /// The spans whose words are drawn in several boxes.
    private var cutSpans: Set<SpanIndex> = []

    init(_ row: MotionTree.Row, in heading: HeadingContext) {
        self.row = row
        sheet = heading.sheet
        fonts = heading.fonts
        clock = heading.clock
        gradients = GradientStrips(row)
        rowFont = fonts.declarations(for: row.styled.style.font, in: row)
        let paints = row.styled.textPaints
        let shadow = paints.allSatisfy { $0.shadow == paints[0].shadow } ? paints[0].shadow : nil
        rowShadow = shadow.map(Self.declaration(of:))
        hasOutlines = paints.contains { $0.border != nil }
    }

    /// Notes that some clusters are drawn apart from the rest of their word. Do so before their span is styled.
    func noteCut(of range: TextRange) {
        cutSpans.insert(
            SpanIndex(text: range.text, span: row.clusters(in: range)[range.clusters.lowerBound].span))
    }

    /// - Parameter size: The size that an element around the span has set already.
    func style(_ element: inout Element, asSpan span: Int, of text: Int, within size: Length?) {
        let style = row.styled.texts[text].spans[span].style
        let range = TextRange(text: text, clusters: row.layouts[text].clusters(inSpans: span..<span + 1))
        var declarations = fonts.declarations(for: style.font, in: row).filter { !rowFont.contains($0) }
        if row.styled.style.font.isItalic, !style.font.isItalic { declarations.append("font-style:normal") }
        if size == nil, let own = style.givenSize { declarations.append("font-size:" + own.css) }
        if cutSpans.contains(SpanIndex(text: text, span: span)) {
            declarations += shaping(ofCut: range, in: style.font)
        }
        declarations += self.declarations(of: style.paint)
        if !declarations.isEmpty {
            element.addClass(sheet.className(declaring: declarations.joined(separator: ";")))
        }
        if style.font.language != row.styled.style.font.language { element["lang"] = style.font.language }

        if let dark = style.paint.darkColor {
            let colors = Self.colors(of: dark, isOnGradient: style.paint.hasGradient)
            element.addClass(sheet.className(declaring: colors.joined(separator: ";"), under: .dark))
        }
        guard style.paint.hasGradient, !range.clusters.isEmpty else { return }
        element.addClass(sheet.className(declaring: "-webkit-text-fill-color:#0000", under: .colorScreen))
    }

    /// Paints a span of the real text with its gradient, if it has one, for as long as the overlays do not.
    func showGradient(in element: inout Element, ofSpan span: Int, of text: Int) {
        let range = TextRange(text: text, clusters: row.layouts[text].clusters(inSpans: span..<span + 1))
        guard row.styled.texts[text].spans[span].style.paint.hasGradient, !range.clusters.isEmpty else {
            return
        }
        show("var(\(clock.clearWhilePlaying),var(--g))", in: &element, drawing: range, through: "")
    }

    /// A word of the real text, in an element that keeps any emoji in it from being hidden.
    func showingEmoji(in word: Element, of range: TextRange) -> Element {
        emojiClass(for: range).map { Element("span", ["class": $0], children: [word]) } ?? word
    }

    /// The boxes of a word, within one that casts its span's own shadow.
    func castingShadow(_ boxes: [Element], of word: TextRange) -> [Element] {
        guard rowShadow == nil, let shadow = row.style(of: word.first).paint.shadow else { return boxes }
        return [
            Element("b", ["class": sheet.className(declaring: Self.declaration(of: shadow))], children: boxes)
        ]
    }

    /// Gives a box of an overlay its part of its span's gradient.
    func paint(_ box: inout Element, drawing range: TextRange) {
        guard row.style(of: range.first).paint.hasGradient else { return }
        if let name = emojiClass(for: range) { return box.addClass(name) }
        show("var(--g)", in: &box, drawing: range, through: ":before")
    }

    /// The clear fill that lets a gradient through would hide an emoji.
    private func emojiClass(for range: TextRange) -> String? {
        guard row.style(of: range.first).paint.hasGradient, row.clusters(in: range).contains(where: \.isEmoji)
        else {
            return nil
        }
        return sheet.className(declaring: "-webkit-text-fill-color:initial")
    }

    /// The padding is for ink that overhangs its box.
    private func show(
        _ gradient: String, in element: inout Element, drawing range: TextRange, through pseudoElement: String
    ) {
        let name = sheet.name(for: "gradient" + pseudoElement) { name in
            sheet.addRule(
                "\(sheet.root) .\(name)\(pseudoElement){background:\(gradient) var(--p) content-box;"
                    + "-webkit-background-clip:text;padding:.2em;margin:-.2em}", under: .colorScreen)
        }
        element.addClass(name)
        sheet.style(&element, with: "--p:" + gradients.positionAndSize(for: range))
    }

    /// What boxes cannot do across their edges is switched off in the real text too. Joining scripts need their other forms.
    private func shaping(ofCut range: TextRange, in font: FontSettings) -> [String] {
        let joins = row.clusters(in: range).contains(where: \.isJoined)
        let ligatures = "font-variant-ligatures:" + (joins ? "no-common-ligatures" : "none")
        return font.isOfPage ? ["font-kerning:none", ligatures] : [ligatures]
    }

    private func declarations(of paint: SpanPaint) -> [String] {
        var declarations = Self.colors(of: paint.color, isOnGradient: paint.hasGradient)
        declarations.removeAll { $0 == "color:currentColor" }
        if let border = paint.border {
            // Half of the line lies beneath the letter.
            let width = (border.givenWidth ?? .px(border.width)).times(2)
            declarations.append("-webkit-text-stroke:\(width.css) \(border.color.css);paint-order:stroke")
        }
        if rowShadow == nil, let shadow = paint.shadow { declarations.append(Self.declaration(of: shadow)) }
        return declarations
    }

    /// In print, where backgrounds are dropped, one colour stands for a gradient.
    private static func colors(of paint: Paint, isOnGradient: Bool) -> [String] {
        ["color:" + paint.typicalColor.css] + (isOnGradient ? ["--g:" + paint.cssImage()] : [])
    }

    /// A filter lies beneath all letters and their gradients, which a `text-shadow` would not.
    private static func declaration(of shadow: DropShadow) -> String {
        let given = shadow.givenLengths ?? [shadow.offset.x, shadow.offset.y, 2 * shadow.blur].map(Length.px)
        return
            "filter:drop-shadow(\(given[0].css) \(given[1].css) \(given[2].times(0.5).css) \(shadow.color.css))"
    }
}
