import GlyphScene

// The rules by which a viewer starts a heading's motion.
extension ScopedSheet {
    /// What goes before the selector of an element that moves; `nil` if the trigger needs nothing there.
    package func selector(awaiting trigger: Trigger) -> String? {
        switch trigger {
        case .load, .view: nil
        case .click: ".\(rootName):focus "
        case .hover: ".\(rootName):hover "
        }
    }

    /// Makes the root look as if it can be clicked. The root must also take the focus.
    package func addClickRules() {
        addRule(".\(rootName){cursor:pointer}.\(rootName):focus:not(:focus-visible){outline:0}")
    }

    /// Holds all motion still while the root is out of sight.
    ///
    /// The gate is open unless its animation shuts it. So the heading plays at load in a browser with no view
    /// timelines, and in a page that cannot scroll.
    package func addViewGate(under media: Media) {
        let state = "--" + makeName()
        let gate = keyframesName(for: "0%,to{\(state):shut}.01%,99.99%{\(state):open}")
        // A heading at the very end of a page may never be wholly in sight.
        let timeline = "animation-timeline:view();animation-range:entry 60% exit 100%"
        // CSS bars an animated variable from `animation-play-state`, but a style query may ask about it.
        let holding = "@container style(\(state):shut){.\(rootName) *{animation-play-state:paused!important}}"
        addRule(
            "@supports(animation-timeline:view()){@media screen{"
                + ".\(rootName){animation:\(gate) 1s linear both;\(timeline)}\(holding)}}", under: media)
    }
}
