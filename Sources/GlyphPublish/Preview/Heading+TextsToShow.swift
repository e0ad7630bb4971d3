import GlyphHeading
import GlyphMotionTree

extension Heading {
    /// As many texts as the heading can play: those given, and a partner if a change has only one.
    package func textsToShow(from texts: [String]) -> [String] {
        let effect = parts[0].effect.definition
        if texts.isEmpty { return effect.kind == .change ? effect.sampleTexts : [effect.sampleTexts[0]] }
        if let drawnTexts = effect.drawnTexts {
            // An effect that counts needs texts with numbers in them.
            let usable = [texts, [effect.sampleTexts[0]] + texts].first { candidate in
                candidate.count >= effect.minimumTexts
                    && (try? drawnTexts(parts[0].effect, candidate)) != nil
            }
            return usable ?? effect.sampleTexts
        }
        guard effect.takesSeveralTexts else { return Array(texts.prefix(parts.count)) }
        guard texts.count < effect.minimumTexts else { return texts }
        let nextNumber = Int32(texts[0]).map { String(Int($0) + 1) }
        return texts + [nextNumber ?? "Glyphcast"]
    }
}
