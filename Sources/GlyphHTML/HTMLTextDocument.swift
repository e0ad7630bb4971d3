import GlyphCSS
import GlyphGraphics
import GlyphMarkup
import GlyphMotionTree
import GlyphScene
import GlyphSupport

/// A heading as a fragment of HTML and CSS, in which the text is real and the browser sets it.
package struct HTMLTextDocument {
    package let markup: String
    /// The files that the markup needs beside it, if it was asked to have any.
    package let sidecars: [Sidecars.File]

    /// - Parameter analysis: Says how exactly each clip of the tree must be written, and when all motion has ended.
    package init(
        _ tree: MotionTree, fittedAs analysis: SceneAnalysis, tag: TextTag, embedsFonts: Bool,
        embedding: Embedding
    ) throws(Diagnostic) {
        let sources = tree.root.allRows
        let sheet = ScopedSheet(sidecars: embedding.sidecars, selectsWithinRoot: true)
        // A page's rules for these elements are undone, even those such as `.post b`.
        // The last two settings act only on the layers of a stack.
        sheet.addRule(".\(sheet.rootName)[class] *{all:unset;grid-area:1/1;min-width:0}")

        let trigger = tree.timing.playback.trigger
        let animator = ElementAnimator(analysis, trigger: trigger, sheet: sheet)
        let fonts = FontRules(sheet: sheet, embeds: embedsFonts)
        let layers = sources.contains(where: \.motion.isAnimated) ? LayerRules(sources, sheet: sheet) : nil
        let rows = sources.map { row in
            let context = RowContext(row, sheet: sheet, animator: animator, fonts: fonts)
            return RowWriter(row: context, realClass: row.motion.isAnimated ? layers?.realClass : nil)
        }
        var root = try Self.root(holding: rows, of: tree, tag: tag, embedding: embedding, sheet: sheet)
        var button: Element?
        if let layers {
            layers.add(
                for: analysis, selector: animator.selector,
                awaitsViewer: sheet.selector(awaiting: trigger) != nil)
            Self.connect(trigger, to: &root, in: sheet)
            button = embedding.pauseLabel.map {
                PauseButton(label: $0, in: sheet, shownUnder: [.movingScreen]).element
            }
        }
        try fonts.addFaces()

        var style = Element("style", text: sheet.text)
        var body = root.followed(by: button)
        let scope = try HTMLTextSignature.scope(ofPending: body, style: style)
        scope.apply(to: &style)
        scope.apply(to: &body)
        let place = embedding.sidecars
        markup = try (place == nil ? Element.fragment([style, body]) : body).html()
        sidecars = place.map { [$0.file(ofStyleSheet: style.text ?? "")] + sheet.files } ?? []
    }

    private static func root(
        holding rows: [RowWriter], of tree: MotionTree, tag: TextTag, embedding: Embedding, sheet: ScopedSheet
    ) throws(Diagnostic) -> Element {
        let direction = tree.root.allRows[0].styled.isRightToLeft ? "rtl" : nil
        var root = Element(
            tag.rawValue, ["class": sheet.rootName, "id": embedding.id, "dir": direction])
        var declarations = tree.canvas.declarations
        // WebKit cannot tell when an inline element is in view.
        let needsBox = rows.count > 1 || !declarations.isEmpty || tree.timing.playback.trigger == .view
        if tag == .span, needsBox {
            declarations.append("display:inline-block")
        }
        // A link's underline does not reach into a grid, so each element down to the real text inherits it.
        if tag == .span { declarations.append("text-decoration:inherit") }
        if rows.count == 1 {
            declarations += rows[0].declarations
            root.children = [try rows[0].stack()]
        } else {
            for (index, row) in rows.enumerated() {
                let spacing = tree.canvas.pageBox.rowSpacing.flatMap {
                    index > 0 ? "margin-top:" + $0.css : nil
                }
                let own = ["display:block"] + [spacing].compactMap { $0 } + row.declarations
                let name = sheet.className(declaring: own.joined(separator: ";"))
                if index > 0 { root.children.append(.text(" ")) }
                root.children.append(Element("span", ["class": name], children: [try row.stack()]))
            }
        }
        if !declarations.isEmpty {
            sheet.addRule(".\(sheet.rootName){\(declarations.joined(separator: ";"))}")
        }
        if let dark = tree.canvas.background?.dark {
            sheet.addRule(".\(sheet.rootName){background:\(dark.cssBackground)}", under: .dark)
        }
        return root
    }

    private static func connect(_ trigger: Trigger, to root: inout Element, in sheet: ScopedSheet) {
        if trigger == .view { sheet.addViewGate(under: .movingScreen) }
        guard trigger == .click else { return }
        root["tabindex"] = "0"
        sheet.addClickRules()
    }
}

extension Canvas {
    fileprivate var declarations: [String] {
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

/// The HTML element that holds a heading of real text.
@nonexhaustive
public enum TextTag: String, NamedChoice {
    /// Text within a line, or within a heading of the page's own.
    case span
    /// A heading of one of the six levels.
    case h1, h2, h3, h4, h5, h6
    /// A paragraph.
    case p
    /// A block with no meaning of its own.
    case div
}

/// The mark of a heading of real text: the class of its root, which is a hash of the very characters of its style
/// sheet and its markup.
package enum HTMLTextSignature {
    /// The scope under which a heading is hashed.
    private static let neutralName = "g000000"

    /// Whether the file is as Glyphcast wrote it; `nil` unless it is a style sheet and a root with such a class.
    package static func isIntact(_ file: [UInt8]) -> Bool? {
        guard file.starts(with: "<style>".utf8), let text = try? String(savedText: file, name: ""),
            let end = text.firstRange(of: "</style>")
        else { return nil }
        let styleSheet = text[..<end.lowerBound].dropFirst("<style>".count)
        let markup = text[end.upperBound...]
        let rootClass = markup.drop { $0 != "\"" }.dropFirst().prefix { $0 != "\"" }
        guard let scope = NameScope(parsing: rootClass) else { return nil }
        let neutral = String(styleSheet + markup).replacing(scope.name, with: neutralName)
        return NameScope(hashing: .text(neutral)) == scope
    }

    /// The scope for a finished heading whose names are pending.
    static func scope(ofPending body: Element, style: Element) throws(Diagnostic) -> NameScope {
        var neutral = Element.fragment([style, body])
        NameScope(parsing: neutralName)?.apply(to: &neutral)
        return NameScope(hashing: .text((neutral.children[0].text ?? "") + (try neutral.children[1].html())))
    }
}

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
