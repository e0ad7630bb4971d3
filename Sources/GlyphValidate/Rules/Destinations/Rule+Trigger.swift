import GlyphSVGModel
import GlyphSupport

extension Rule {
    static let trigger = Rule(
        "trigger", .warning,
        why: "An <img> gets no clicks, hovers or focus, so an animation that waits for one never starts."
    ) { model, report in
        guard model.destination != .inline else { return }
        let hint = "start it on load, or paste the SVG into the page"
        for animation in model.smilAnimations {
            guard let first = animation.begins.first else { continue }
            guard animation.begins.allSatisfy({ needsInteraction($0.condition) }) else { continue }
            report(
                at: animation.element.offset,
                "this waits for \(first.text.quoted), which never comes in an <img>",
                hint: hint)
        }
        let animationOffsets = Set(model.cssAnimations.map(\.source.offset))
        for rule in model.sheet.rules {
            let startsAnimation = rule.declarations.contains { animationOffsets.contains($0.offset) }
            guard startsAnimation, let selectors = rule.selectors else { continue }
            guard selectors.allSatisfy({ needsInteraction($0) }) else { continue }
            report(
                at: rule.offset,
                "\(rule.prelude.spelling.quoted) never matches in an <img>, so its animation never starts",
                hint: hint)
        }
    }

    private static func needsInteraction(_ condition: TimeCondition) -> Bool {
        switch condition {
        case .event(_, let name, _):
            let isLoad = name.lowercased().hasSuffix("load")
            return !isLoad && Vocabulary.events.contains(name)
        case .indefinite:
            return true
        case .offset, .syncbase, .malformed:
            return false
        }
    }

    private static func needsInteraction(_ selector: Selector) -> Bool {
        selector.contains { test in
            guard case .interaction = test else { return false }
            return true
        }
    }
}
