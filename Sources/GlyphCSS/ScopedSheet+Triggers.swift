import GlyphScene

// The rules by which a viewer starts a heading's motion.
extension ScopedSheet {
    /// Selects the root while the trigger holds; `nil` if that is always.
    package func selector(awaiting trigger: Trigger) -> String? {
        let engaged = ":is(:hover,:focus-visible)"
        return switch trigger {
        case .load, .view, .scroll: nil
        case .click: "\(root):focus"
        case .hover:
            ":is(\(root)\(engaged),:is(a,button)\(engaged) \(root),\(root):has(:focus-visible))"
        }
    }

    /// Makes the root look as if it can be clicked. The root must also take the focus.
    package func addClickRules() {
        addRootRule { root in "\(root){cursor:pointer}\(root):focus:not(:focus-visible){outline:0}" }
    }

    /// Holds all motion still while the root is out of sight.
    ///
    /// The gate is open unless its animation shuts it. So the heading plays at load in a browser with no view
    /// timelines, and in a page that cannot scroll.
    package func addViewGate(under media: Media) {
        let state = "--" + name(for: "view gate")
        let gate = keyframesName(for: "0%,to{\(state):shut}.01%,99.99%{\(state):open}")
        // A heading at the very end of a page may never be wholly in sight.
        let animation = RootAnimation(
            name: gate, fill: "both", timeline: "view()", range: "entry 60% exit 100%")
        addRootRule(under: media) { root in
            // CSS bars an animated variable from `animation-play-state`, but a style query may ask about it.
            let holding = "@container style(\(state):shut){\(root) *{animation-play-state:paused!important}}"
            return
                "@supports(animation-timeline:view()){@media screen{\(rule(for: root, playing: [animation]))\(holding)}}"
        }
    }

    /// An animation of the root that scrolling drives.
    package struct RootAnimation {
        let name, fill, timeline, range: String

        package init(name: String, fill: String, timeline: String, range: String) {
            self.name = name
            self.fill = fill
            self.timeline = timeline
            self.range = range
        }
    }

    /// A theme may set only the names and the durations of its own animations, which would then take our timelines. So
    /// the first few places in each list are left idle.
    package func rule(for root: String, playing animations: [RootAnimation]) -> String {
        func list(_ idle: String, _ item: (RootAnimation) -> String) -> String {
            (Array(repeating: idle, count: scope == .picture ? 0 : 3) + animations.map(item)).joined(
                separator: ",")
        }
        let declarations =
            "animation:\(list("none") { "\($0.name) 1s linear \($0.fill)" });"
            + "animation-timeline:\(list("auto", \.timeline));animation-range:\(list("normal", \.range))"
        return scope == .picture ? "\(root){\(declarations)}" : Self.weak(root, declarations)
    }

    /// A rule that gives way to any of the page's. A theme may hide a heading, and count on its own animation to show it.
    package static func weak(_ selector: String, _ declarations: String) -> String {
        "@layer{\(selector){\(declarations)}}"
    }
}
