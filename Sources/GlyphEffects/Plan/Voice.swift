import GlyphScene

/// One effect that plays between a row's entrance and its exit, with the text that it plays on.
struct Voice {
    enum Subject {
        case row
        case spans(TextScript.SpanEffect, text: Int)
        /// A swap of the row's only text, by its index.
        case swap(Int)
    }

    let subject: Subject
    let play: Play
    /// How many texts the effect is given.
    let textCount: Int

    /// The row's own effect, then those of its spans, then those of its swaps.
    static func all(in script: RowScript) -> [Voice] {
        var voices = [Voice(subject: .row, play: script.main, textCount: script.texts.count)]
        for (index, text) in script.texts.enumerated() {
            voices += text.effects.map {
                Voice(subject: .spans($0, text: index), play: $0.play, textCount: 1)
            }
        }
        for (index, swap) in script.texts[0].swaps.enumerated() {
            voices.append(Voice(subject: .swap(index), play: swap.play, textCount: swap.alternatives.count))
        }
        return voices
    }

    var definition: EffectDefinition { play.effect.definition }
    var isEntrance: Bool { definition.isEntrance(textCount: textCount) }
    var playsOnce: Bool { definition.playsOnce(textCount: textCount) }
    var isChange: Bool { textCount > 1 || definition.kind == .change }

    var isSwap: Bool {
        if case .swap = subject { true } else { false }
    }
}

/// What one effect does to a row, with its units in the row's own texts and clusters.
struct Part {
    var output: EffectOutput
    /// See ``MotionPlan/Phase/governed``.
    var governed: [TextRange] = []
    /// Whether a unit holds words that slide apart, and so must move them with their sliding.
    var containsSlides = false

    /// Starts all of its motion later.
    mutating func delay(by time: Double) {
        guard time > 0 else { return }
        func delay(_ motion: inout Motion) {
            if !motion.timeline.channels.isEmpty { motion.timeline.delay += time }
        }
        for index in output.units.indices { output.units[index].updateMotions(delay) }
        for prop in output.props.indices {
            for carrier in output.props[prop].carriers.indices {
                delay(&output.props[prop].carriers[carrier].motion)
            }
        }
    }
}
