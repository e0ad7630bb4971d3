import GlyphCSS
import GlyphGraphics
import GlyphMarkup
import GlyphMotionTree
import GlyphScene

/// All that the rows of one heading share.
final class HeadingContext {
    let sheet: ScopedSheet
    let clock: Clock
    let animations: AnimationWriter
    let fonts: FontRules
    let hasDelays: Bool
    let isAnimated: Bool
    /// Whether a swap keeps room that may be wider than the line. With its layout contained, that cannot make the page scroll.
    let mayOverflow: Bool
    private let embedding: Embedding
    private let rootMayContain: Bool

    /// It adds the rules of the layout at once, as each class must come after them.
    ///
    /// - Parameters:
    ///   - analysis: Says how exactly each clip of the tree must be written, and when all motion has ended.
    ///   - surroundings: Set if the heading is an element that a page has already.
    init(
        _ tree: MotionTree, fittedAs analysis: SceneAnalysis, in surroundings: InPlaceText.Surroundings?,
        embedsFonts: Bool,
        embedding: Embedding
    ) {
        self.embedding = embedding
        rootMayContain = surroundings?.rootMayContain ?? true
        let scope: ScopedSheet.Scope = surroundings == nil ? .fragment : .shared
        sheet = ScopedSheet(scope, embedding: embedding)
        clock = Clock(tree, analysis: analysis, language: surroundings?.language, sheet: sheet)
        animations = AnimationWriter(analysis, sheet: sheet)
        fonts = FontRules(sheet: sheet, embeds: embedsFonts)
        hasDelays = analysis.hasDelays
        isAnimated = tree.root.allRows.contains(where: \.motion.isAnimated)
        mayOverflow = tree.root.allRows.contains(where: \.hasSwaps) && !clock.handsOver

        // A page's rules for our elements are undone, even those such as `.post b`.
        let ours = sheet.root + (scope == .shared ? " .\(SharedSheet.prefix)" : "[class]")
        sheet.addRule("\(scope == .shared ? ours + "," : "")\(ours) *{all:unset}")
        if isAnimated {
            OverlayRules.addSharedRules(for: tree.root.allRows, to: sheet, within: ours, clock: clock)
        }
    }

    /// Whether the root must take the focus.
    var isClickable: Bool { isAnimated && clock.trigger == .click }

    /// Adds the rules that start and stop the motion. Returns the pause button, if there is to be one.
    func connect() -> Element? {
        guard isAnimated else { return nil }
        clock.addRootRules(mayContain: rootMayContain)
        if !rootMayContain { OverlayRules.fixOverlays(in: sheet) }
        if mayOverflow { sheet.addRootRule(under: .movingScreen) { ScopedSheet.weak($0, "contain:layout") } }
        return embedding.pauseLabel.map {
            PauseButton(label: $0, in: sheet, shownUnder: [.movingScreen]).element
        }
    }

    /// Gives the root some declarations, and the background of a canvas.
    func styleRoot(with declarations: [String], on canvas: Canvas) {
        let all = canvas.declarations + declarations
        if !all.isEmpty { sheet.addRootRule { "\($0){\(all.joined(separator: ";"))}" } }
        if let dark = canvas.background?.dark {
            sheet.addRootRule(under: .dark) { "\($0){background:\(dark.cssBackground)}" }
        }
    }
}

extension Canvas {
    var declarations: [String] {
        let printing = "-webkit-print-color-adjust:exact;print-color-adjust:exact"
        let given = [
            background?.light.map { "background:\($0.cssBackground);\(printing)" },
            pageBox.padding.map { "padding:" + $0.css },
            pageBox.cornerRadius.map { "border-radius:" + $0.css },
        ]
        return given.compactMap { $0 }
    }
}

extension Paint {
    fileprivate var cssBackground: String { isGradient ? cssImage() : typicalColor.css }
}
