import GlyphEffects
import GlyphMotionTree
import GlyphSupport

extension Phrase {
    package static var nestedSwap: Diagnostic {
        Diagnostic("a swap cannot be inside another", hint: "list each whole alternative in one swap")
    }

    /// Refuses an effect that the phrase cannot play, and alternatives that cannot be swapped. Its parts are not checked.
    package func checkOwnMotion() throws(Diagnostic) {
        if let ownEffect { try Self.checkPlaysOnSpan(ownEffect) }
        if case .swap(let alternatives, _) = content { try Self.check(alternatives) }
    }

    private static func check(_ alternatives: [Phrase]) throws(Diagnostic) {
        guard alternatives.count > 1 else {
            throw Diagnostic("a swap needs two or more alternatives", hint: "in markup, put | between them")
        }
        for (index, text) in alternatives.map(\.text).enumerated() {
            if text.trimmed.isEmpty {
                let fault = text.isEmpty ? "is empty" : "has only spaces"
                throw Diagnostic(
                    "alternative \(index + 1) of a swap \(fault)", hint: "give it a text, or remove it")
            }
            if text.contains(where: \.isNewline) {
                throw Diagnostic(
                    "alternative \(index + 1) of a swap has a line break", hint: "keep it on one line")
            }
        }
    }

    private static func checkPlaysOnSpan(_ effect: Effect) throws(Diagnostic) {
        switch effect.definition.kind {
        case .still, .loop, .entrance:
            return
        case .change:
            throw Diagnostic("\(effect.name) changes one text into another", hint: "give it to a swap")
        case .exit:
            throw Diagnostic(
                "\(effect.name) is an exit, which only a whole row can play", hint: "give it as the exit")
        }
    }
}
