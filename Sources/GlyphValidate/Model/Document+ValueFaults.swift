import GlyphMarkup
import GlyphSupport

extension Document {
    /// Each declaration that a browser drops, and whether that changes an animation.
    func findValueFaults() -> [(Declaration, ValueFault, matters: Bool)] {
        var faults: [(Declaration, ValueFault, matters: Bool)] = []
        func check(
            _ declaration: Declaration, on elements: [SourceElement], isInKeyframe: Bool = false,
            matters: @autoclosure () -> Bool
        ) {
            let values =
                declaration.value.usesVariables
                ? elements.prefix(64).compactMap {
                    try? cascade.resolve(declaration.value, on: $0, in: .usual)
                } : [declaration.value]
            let found = values.lazy.compactMap {
                PropertyCheck.fault(in: declaration.name, $0)
                    ?? (isInKeyframe ? PaintCheck.fault(in: declaration.name, $0.words) : nil)
            }
            if let fault = found.first { faults.append((declaration, fault, matters())) }
        }
        let moving = Set(animations.map(\.element.index) + smil.compactMap(\.target?.index))
        for (declaration, elements) in declarations {
            // A shorthand that is dropped in favour of an earlier one is how fallbacks are written.
            let hasFallback = {
                declaration.name == "animation" && !declaration.value.usesVariables
                    && elements.allSatisfy { self.cascade.winner("animation", on: $0, in: .usual) != nil }
            }
            check(
                declaration, on: elements,
                matters: declaration.isAboutAnimation
                    ? budget.isSpent || !elements.isEmpty && !hasFallback()
                    : elements.contains { moving.contains($0.index) })
        }
        forEachKeyframes { keyframes, elements, isUnused in
            let names = Set(keyframes.declarations.map(\.name))
            for declaration in keyframes.declarations {
                check(declaration, on: elements, isInKeyframe: true, matters: !isUnused)
                // Not all of CSS is known here, so only a near miss that leaves the rule with nothing else is called one.
                let known = [
                    "opacity", "transform", "translate", "stroke-dashoffset", "stroke-dasharray",
                    "visibility",
                ]
                guard names.count == 1, !known.contains(declaration.name),
                    !Vocabulary.common.contains(declaration.name), declaration.name.count > 5,
                    !declaration.name.hasPrefix("-"), !declaration.name.hasPrefix("transition"),
                    let hint = Suggestion.hint(for: declaration.name, in: known)
                else { continue }
                faults.append(
                    (
                        declaration,
                        ValueFault(
                            kind: .invalid, message: "there is no property \(declaration.name.quoted)",
                            hint: hint), !isUnused
                    ))
            }
        }
        return faults
    }
}
