import GlyphCSS
import GlyphMotionTree
import GlyphScene

/// The rules that lay out the moving layers, and that show those in place of the real text while they play.
struct LayerRules {
    let realClass: String
    private let sheet: ScopedSheet
    /// The declarations that hide the real text. It can still be selected, and shows what a search has found.
    private let hiding: String

    /// It adds the rules of the layout at once, as each class must come after them.
    init(_ rows: [MotionTree.Row], sheet: ScopedSheet) {
        self.sheet = sheet
        realClass = sheet.makeName()
        let paints = rows.flatMap(\.styled.textPaints)
        let hasBackgrounds =
            paints.contains(where: \.hasGradient) || rows.contains { !$0.styled.texts[0].bars.isEmpty }
        hiding =
            "-webkit-text-fill-color:#0000;text-shadow:none"
            + (paints.contains { $0.border != nil } ? ";-webkit-text-stroke-color:#0000" : "")
            + (hasBackgrounds ? ";background-size:0 0" : "")

        // An `i` is a word in the line. A `u` lies over it, and holds the `b`s, which are as high as the word.
        // Each selector weighs as much as the reset, and no more than a class.
        let root = ".\(sheet.rootName)[class]"
        sheet.addRule(
            "\(root) :where([aria-hidden]){display:none}\(root) [data-c]:before{content:attr(data-c)}"
                + "\(root) :where(i){position:relative}\(root) i:before{visibility:hidden}"
                + "\(root) :where(u){position:absolute;inset:0;container-type:size;contain:layout;display:flex;white-space:pre}"
                + "\(root) :where(b){display:flex;flex:none;line-height:100cqh}"
                // WebKit cuts off the ink that overhangs a moving box.
                + "\(root) :where(b):before{padding:.3em;margin:-.3em}")
    }

    /// - Parameters:
    ///   - selector: What goes before the selector of an element that moves.
    ///   - awaitsViewer: Whether that holds only after a click, or under the pointer.
    func add(for analysis: SceneAnalysis, selector: String, awaitsViewer: Bool) {
        var shown = "scale:1"
        var hidden = hiding
        // Motion that ends on the still heading hands over to the real text.
        let handsOver = analysis.end.isFinite && !analysis.endsChanged
        if handsOver {
            let duration = analysis.end.short(3) + "s"
            shown = "animation:\(sheet.keyframesName(for: "0%,to{\(shown)}")) \(duration)"
            hidden = "animation:\(sheet.keyframesName(for: "0%,to{\(hidden)}")) \(duration)"
        }
        let isAlwaysShown = !handsOver && !awaitsViewer
        // With its layout contained, what leaves a layer is still drawn, but cannot make the page scroll.
        // Firefox needs the same of each word's own box.
        let layer = "display:block;contain:layout;pointer-events:none" + (isAlwaysShown ? "" : ";scale:0")
        var rules = ".\(sheet.rootName) [aria-hidden]{\(layer)}"
        if !isAlwaysShown { rules += "\(selector)[aria-hidden]{\(shown)}" }
        rules += "\(selector).\(realClass),\(selector).\(realClass) *{\(hidden)}"
        sheet.addRule(rules, under: .movingScreen)
    }
}
