import GlyphScene
import GlyphSupport
import GlyphTypeset

/// One row of a heading as a ``MotionPlan`` is asked for it: texts that have been set, and the effects to play on them.
package struct RowRequest {
    /// One effect, and how to play it.
    package struct Step: Sendable {
        let role: MotionPlan.Phase.Role
        let effect: Effect
        let split: Split
        let playback: Playback

        package init(_ role: MotionPlan.Phase.Role, effect: Effect, split: Split, playback: Playback) {
            self.role = role
            self.effect = effect
            self.split = split
            self.playback = playback
        }
    }

    let texts: [String]
    /// One for each text.
    let layouts: [TextLayout]
    let fontSize: Double
    /// In the order in which they play. Never empty.
    let steps: [Step]

    package init(texts: [String], layouts: [TextLayout], fontSize: Double, steps: [Step]) {
        self.texts = texts
        self.layouts = layouts
        self.fontSize = fontSize
        self.steps = steps
    }

    /// The layouts, aligned in a block as wide as the widest. A text with no ink is refused.
    func alignedLayouts() throws(Diagnostic) -> [TextLayout] {
        if let blank = layouts.firstIndex(where: \.inkBounds.isNull) {
            let name = layouts.count == 1 ? "the text" : "text \(blank + 1)"
            throw Diagnostic("\(name) has nothing to draw", hint: "give at least one visible character")
        }
        let width = layouts.map(\.width).max() ?? 0
        return layouts.map { $0.widened(to: width) }
    }
}
