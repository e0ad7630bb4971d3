import GlyphCSS
import GlyphMotionTree
import GlyphScene

/// Writes the rules that make a heading play: under what condition they hold, and whether time or scrolling drives them.
final class Clock {
    /// All that one element plays.
    struct Programme {
        /// Items of the `animation` shorthand.
        var items: [String] = []
        /// If scrolling drives them, the `animation-range` of each.
        var ranges: [String] = []
        /// The declarations of the still heading, for the properties that the items animate.
        var stillDeclarations: [String] = []
    }

    let trigger: Trigger
    /// Whether the motion ends on the still heading, and then gives way to the real text.
    let handsOver: Bool
    private let sheet: ScopedSheet
    /// The page's language, if it is known.
    private let language: String?
    private let scrollRange: ScrollRange
    /// When the last line has ended, in seconds; it may be infinite.
    private let end: Double

    /// How long a heading takes to come to rest once the pointer has left.
    private static let leaving = ".3s"
    /// Over this last stretch of a page, a heading comes to rest wherever it is in its range.
    private static let pageEnd = "150px"

    init(_ tree: MotionTree, analysis: SceneAnalysis, language: String?, sheet: ScopedSheet) {
        self.language = language
        self.sheet = sheet
        trigger = tree.timing.playback.trigger
        scrollRange = tree.timing.playback.scrollRange
        end = analysis.end + (tree.root.allRows.map(\.waitOfLastLine).max() ?? 0)
        handsOver = end.isFinite && !analysis.endsChanged && trigger != .hover
    }

    /// Whether a viewer who sees motion never sees the real text.
    var neverShowsRealText: Bool { !handsOver && (trigger == .load || trigger == .view) }

    /// A custom property that is a clear colour while the real text is hidden, and otherwise has no value.
    private(set) lazy var clearWhilePlaying = "--" + sheet.name(for: "clear while playing")
    /// A custom property that is 1 while the overlays show, and otherwise has no value.
    private(set) lazy var oneWhilePlaying = "--" + sheet.name(for: "one while playing")
    /// The container name of an overlay, which is higher than ``WordPlaces.hoverHeight`` until it has come to rest.
    private(set) lazy var hoveredContainer = sheet.name(for: "hovered")
    private lazy var timeline = "--" + sheet.name(for: "view timeline")
    private lazy var ownScroll = "--" + sheet.name(for: "own scroll")
    private lazy var pageScroll = "--" + sheet.name(for: "page scroll")

    /// Some seconds of the motion as a CSS value: a time, or the share of the heading's way that plays them.
    func length(_ seconds: Double) -> String {
        guard trigger == .scroll else { return seconds.short(6) + "s" }
        return (100 * (scrollRange.end - scrollRange.start) * seconds / max(end, 0.001)).short(3) + "%"
    }

    /// The `animation-range` for a stretch of the motion.
    ///
    /// - Parameter wait: A ``length(_:)``, or a `var()` of one, by which the stretch is later.
    func range(from start: Double, to end: Double, after wait: String) -> String {
        let origin = (100 * scrollRange.start).short(3) + "%"
        return [start, end].map { "cover calc(\(origin) + \(length($0)) + \(wait))" }.joined(separator: " ")
    }

    /// The class of the elements that play a programme.
    func className(playing programme: Programme) -> String {
        let list = programme.items.joined(separator: ",")
        let ranges = programme.ranges.joined(separator: ",")
        return sheet.name(for: "\(trigger) \(list) \(ranges)") { name in
            // With no first keyframe, it eases from wherever the other animations have the element.
            var rest: String {
                sheet.keyframesName(for: "to{\(programme.stillDeclarations.joined(separator: ";"))}")
            }
            switch trigger {
            case .load, .view, .click:
                add("animation:\(list)", to: name)
            case .hover:
                let easingBack = "animation:\(list),\(rest) \(Self.leaving) forwards"
                sheet.addRule(
                    "@container \(hoveredContainer) (min-block-size:\(WordPlaces.hoverHeight)px)"
                        + "{\(sheet.root) .\(name){\(easingBack)}}", under: .movingScreen)
                add("animation:\(list)", to: name)
            case .scroll:
                let timelines = programme.items.map { _ in timeline } + ["scroll()"]
                add(
                    "animation:\(list),\(rest) 1s linear forwards;"
                        + "animation-timeline:\(timelines.joined(separator: ","));"
                        + "animation-range:\(ranges),calc(100% - \(Self.pageEnd)) 100%", to: name)
            }
        }
    }

    /// The class of an element within which the overlays take the place of the real text while they play.
    ///
    /// A browser that cannot anchor them shows the real text all along.
    private(set) lazy var playingClass: String = {
        var declarations = "\(clearWhilePlaying):#0000;\(oneWhilePlaying):1"
        if handsOver { declarations = holding(declarations) }
        return sheet.name(for: "playing \(trigger) \(untranslated) \(declarations)") { name in
            add(declarations, to: name, whileRootIs: untranslated, if: "@supports(anchor-scope:all)")
        }
    }()

    /// Makes an overlay higher under the pointer, and keeps it so, and in sight, for as long as it takes to ease back.
    ///
    /// A query of its size then keeps its animations alive. No transition can do that by itself.
    func keepAlive(_ overlayName: String) {
        sheet.addRule("\(sheet.root) .\(overlayName) i{container-name:\(hoveredContainer)}")
        add("margin-block-start:-\(WordPlaces.hoverHeight)px", to: overlayName)
        linger(["margin", "scale"], of: overlayName)
    }

    /// Lets some properties of a class keep their values until the heading has eased back.
    func linger(_ properties: [String], of name: String) {
        let transitions = properties.map { "\($0) 0s \(Self.leaving)" }.joined(separator: ",")
        sheet.addRule("\(sheet.root) .\(name){transition:\(transitions)}", under: .movingScreen)
        add("transition:none", to: name)
    }

    /// Adds the rules for the heading's own element.
    ///
    /// - Parameter mayContain: Whether that is to be the containing block of the overlays while they play, so that they
    ///   stay within any box that scrolls or clips it. A perspective makes it one, and unlike `position` leaves it in its place.
    func addRootRules(mayContain: Bool) {
        let containing = mayContain ? "perspective:1e4px" : nil
        if trigger == .view { sheet.addViewGate(under: .movingScreen) }
        if trigger == .click { sheet.addClickRules() }
        if trigger == .scroll { watchScrolling(holding: containing) }
        guard let containing else { return }
        sheet.addRootRule(under: .movingScreen) { root in
            // A containing block lies over any float beside it, whose links must still be reached.
            let lettingThrough =
                "\(root):not(a *){pointer-events:none}\(root) *{pointer-events:auto!important}"
            return switch trigger {
            case .click, .hover: "\(root):is(:hover,:focus){\(containing)}"
            case .load where handsOver: ScopedSheet.weak(root, holding(containing))
            case .load, .view: "\(root){\(containing)}" + lettingThrough
            case .scroll: lettingThrough
            }
        }
    }

    /// What holds for the root until a translator has been at the text. The overlays then have the old words.
    ///
    /// Chrome puts translated text in `<font>`, and Edge marks its element. Most translators change the page's language.
    private var untranslated: String {
        guard !handsOver || trigger != .load else { return "" }
        return ":not(:has(font,[_msttexthash]))" + (language.map { ":lang(\($0))" } ?? "")
    }

    /// An animation that has some declarations until the motion has ended.
    private func holding(_ declarations: String) -> String {
        let name = sheet.keyframesName(for: "0%,to{\(declarations)}")
        guard trigger == .scroll else { return "animation:\(name) \(end.short(3))s" }
        return "animation:\(name) 1s backwards;animation-timeline:\(timeline);animation-range:\(wholeRange)"
    }

    private var wholeRange: String { "cover 0% cover \((100 * scrollRange.end).short(3))%" }

    /// The root notes whether the box that scrolls it, and the page, are at their starts. Neither property has a value
    /// if there is nothing to scroll.
    private func watchScrolling(holding declarations: String?) {
        var animations = [(ownScroll, "scroll()"), (pageScroll, "scroll(root)")].map { name, timeline in
            let watcher = sheet.keyframesName(for: "0%{\(name):start}.001%,to{\(name):moved}")
            return ScopedSheet.RootAnimation(name: watcher, fill: "both", timeline: timeline, range: "normal")
        }
        if let declarations {
            animations.append(
                ScopedSheet.RootAnimation(
                    name: sheet.keyframesName(for: "0%,to{\(declarations)}"),
                    fill: handsOver ? "backwards" : "both",
                    timeline: timeline, range: wholeRange))
        }
        sheet.addRootRule(under: .movingScreen) { root in
            "@supports(animation-timeline:view()){\(root){view-timeline:\(timeline)}\(sheet.rule(for: root, playing: animations))}"
        }
    }

    /// Gives a class some declarations for as long as the trigger holds.
    private func add(
        _ declarations: String, to name: String, whileRootIs state: String = "", if condition: String? = nil
    ) {
        var rule = "\(sheet.selector(awaiting: trigger) ?? sheet.root)\(state) .\(name){\(declarations)}"
        if trigger == .scroll {
            // A box with `overflow: hidden` never moves, and would hold the heading halfway for good. It gives itself
            // away when the page moves and it does not.
            let bothAtStart = "style(\(ownScroll):start) and style(\(pageScroll):start)"
            rule = "@container style(\(ownScroll):moved) or (\(bothAtStart)){\(rule)}"
        }
        sheet.addRule(condition.map { "\($0){\(rule)}" } ?? rule, under: .movingScreen)
    }
}
