import GlyphCSS
import GlyphGraphics
import GlyphMarkup
import GlyphMotionTree
import GlyphSupport
import GlyphTypeset

/// Gives the spans of one row their type and their paint, in the same way in every layer.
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
    private let gradients: GradientStrips
    /// The spans whose words are drawn in several boxes.
    private var cutSpans: Set<SpanIndex> = []

    init(_ row: MotionTree.Row, sheet: ScopedSheet, fonts: FontRules) {
        self.row = row
        self.sheet = sheet
        self.fonts = fonts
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
    func style(_ element: inout Element, asSpan span: Int, of text: Int, isReal: Bool, within size: Length?) {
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
        if isReal { showGradient(in: &element, drawing: range, through: "") }
    }

    /// A word of the real layer.
    func realText(of range: TextRange) -> Element {
        let text = Element.text(row.clusters(in: range).map(\.text).joined())
        return emojiClass(for: range).map { Element("span", ["class": $0], children: [text]) } ?? text
    }

    /// Gives a box of the moving layer its part of its span's gradient.
    func paint(_ box: inout Element, drawing range: TextRange) {
        guard row.style(of: range.first).paint.hasGradient else { return }
        if let name = emojiClass(for: range) { return box.addClass(name) }
        showGradient(in: &box, drawing: range, through: ":before")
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
    private func showGradient(
        in element: inout Element, drawing range: TextRange, through pseudoElement: String
    ) {
        let name = sheet.name(for: "gradient" + pseudoElement) { name in
            sheet.addRule(
                ".\(sheet.rootName) .\(name)\(pseudoElement){background:var(--g) var(--p) content-box;"
                    + "-webkit-background-clip:text;padding:.2em;margin:-.2em}", under: .colorScreen)
        }
        element.addClass(name)
        sheet.style(&element, with: "--p:" + gradients.positionAndSize(for: range))
    }

    /// What boxes cannot do across their edges is switched off in all layers. Joining scripts need their other forms.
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

/// Says which part of a gradient some clusters show.
///
/// The background of wrapped text runs along its lines as if they were laid end to end in one strip. Places on that
/// strip are given as shares, so the parts meet in any font.
struct GradientStrips {
    /// One line of the text that has some gradient.
    private struct Stretch {
        let extent: Rect
        /// Where its left end is on the strip, in px.
        let start: Double
    }

    private struct Strip {
        var stretches: [Int: Stretch] = [:]
        var length = 0.0
    }

    private let row: MotionTree.Row
    /// By text and owner.
    private var strips: [[Int?: Strip]] = []

    init(_ row: MotionTree.Row) {
        self.row = row
        strips = zip(row.layouts, row.styled.texts).map { layout, text in
            let styles = text.spans.map(\.style)
            let painted = layout.clusters.filter { styles[$0.span].paint.hasGradient }
            return Dictionary(grouping: painted) { styles[$0.span].paint.gradientOwner }.mapValues {
                clusters in
                var strip = Strip()
                let lines = clusters.runs(by: \.line)
                for (line, clusters) in row.styled.isRightToLeft ? lines.reversed() : lines {
                    let extent = clusters.union(of: \.box)
                    strip.stretches[line] = Stretch(extent: extent, start: strip.length)
                    strip.length += extent.width
                }
                return strip
            }
        }
    }

    /// As the `background` shorthand takes them.
    func positionAndSize(for range: TextRange) -> String {
        let strip = strips[range.text][row.style(of: range.first).paint.gradientOwner] ?? Strip()
        let own = row.clusters(in: range).union { cluster in
            guard let stretch = strip.stretches[cluster.line] else { return .null }
            return cluster.box.offset(by: Point(stretch.start - stretch.extent.minX, 0))
        }
        let spare = strip.length - own.width
        guard own.width > 0, spare > 0.01 else { return "0/100% 100%" }
        return "\((100 * own.minX / spare).short(1))%/\((100 * strip.length / own.width).short(0))% 100%"
    }
}
