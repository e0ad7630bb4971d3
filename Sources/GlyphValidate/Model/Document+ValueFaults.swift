import GlyphBase
import GlyphMarkup

extension Document {
    /// Each declaration that a browser drops, and whether that changes an animation.
    func findValueFaults() -> [(Declaration, ValueFault, matters: Bool)] {
        var faults: [(Declaration, ValueFault, matters: Bool)] = []
        func check(_ declaration: Declaration, on elements: [SourceElement], matters: @autoclosure () -> Bool)
        {
            let values =
                declaration.value.usesVariables
                ? elements.prefix(64).compactMap {
                    try? cascade.resolve(declaration.value, on: $0, in: .usual)
                } : [declaration.value]
            if let fault = values.lazy.compactMap({ PropertyCheck.fault(in: declaration.name, $0) }).first {
                faults.append((declaration, fault, matters()))
            }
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
                    ? !elements.isEmpty && !hasFallback() : elements.contains { moving.contains($0.index) })
        }
        forEachKeyframes { keyframes, users in
            let (names, elements) = (Set(keyframes.declarations.map(\.name)), users.map(\.element))
            for declaration in keyframes.declarations {
                check(declaration, on: elements, matters: !users.isEmpty)
                if Vocabulary.paints.contains(declaration.name), !declaration.value.usesVariables,
                    !PropertyCheck.mayBePaint(declaration.value.words)
                {
                    let value = declaration.value.spelling
                    let hint = Suggestion.hint(for: value, in: RGBA.names) ?? "give one colour"
                    faults.append(
                        (
                            declaration,
                            ValueFault(
                                kind: .invalid, message: "\(value.quoted) is not a colour", hint: hint),
                            !users.isEmpty
                        ))
                }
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
                            hint: hint), !users.isEmpty
                    ))
            }
        }
        return faults
    }
}
