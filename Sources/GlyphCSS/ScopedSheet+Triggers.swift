import GlyphScene

// The rules by which a viewer starts a heading's motion.
extension ScopedSheet {
    /// What goes before the selector of an element that moves; `nil` if the trigger needs nothing there.
    package func selector(awaiting trigger: Trigger) -> String? {
        let engaged = ":is(:hover,:focus-visible)"
        return switch trigger {
        case .load, .view, .scroll: nil
        case .click: "\(root):focus "
        case .hover:
            ":is(\(root)\(engaged),:is(a,button)\(engaged) \(root),\(root):has(:focus-visible)) "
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
        let timeline = "animation-timeline:view();animation-range:entry 60% exit 100%"
        addRootRule(under: media) { root in
            // CSS bars an animated variable from `animation-play-state`, but a style query may ask about it.
            let holding = "@container style(\(state):shut){\(root) *{animation-play-state:paused!important}}"
            return "@supports(animation-timeline:view()){@media screen{"
                + "\(weak(root, "animation:\(gate) 1s linear both;\(timeline)"))\(holding)}}"
        }
    }

    /// A rule for the root that gives way to the page's own, if the root is the page's element.
    ///
    /// A theme may hide a heading, and count on an animation of its own to show it.
    package func weak(_ root: String, _ declarations: String) -> String {
        scope == .shared ? "@layer{\(root){\(declarations)}}" : "\(root){\(declarations)}"
    }
}
