import GlyphEffects
import GlyphSupport

extension Heading {
    /// Refuses more or fewer texts than the heading's own effect can play.
    package func checkTextCount() throws(Diagnostic) {
        guard image == nil else { return }
        let definition = effect.definition
        let hasSwap = phrases.contains(where: \.hasSwap)
        if hasSwap, phrases.count > 1 {
            throw Diagnostic(
                "a swap cannot be in a text that changes as a whole",
                hint: "give one text, with all steps in the swap")
        }
        if hasSwap, definition.kind == .change {
            throw Diagnostic(
                "as the effect, \(effect.name) changes whole texts, and there is only one",
                hint: #"give it to the swap, as in <swap effect="\#(effect.name)">"#)
        }
        if definition.kind == .still, phrases.count > 1, hasMotion {
            throw Diagnostic(
                "there are \(phrases.count) texts, and no effect that changes one into the next",
                hint: "use the transition effect, or give one text", remedy: .joinTheWords)
        }
        try definition.check(textCount: phrases.count)
    }
}
