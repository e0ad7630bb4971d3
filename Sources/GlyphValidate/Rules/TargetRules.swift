import GlyphSupport

/// What SMIL animations act on.
extension Rule {
    static let targets = [attributeName, wrongElement, transformValue, hiddenTransform]

    private static let attributeName = Rule(
        "attribute-name", .error,
        why:
            "An attributeName that is missing, unknown, wrongly cased or not on the target element animates nothing."
    ) { (animation: SMILAnimation) in
        guard !animation.isMotion, let target = animation.target, let own = Vocabulary.attributes[target.name]
        else { return nil }
        guard let name = animation.attributeName, !name.isEmpty else {
            return (
                "there is no attributeName, so nothing moves",
                animation.isTransform ? #"add attributeName="transform""# : "name the attribute to animate"
            )
        }
        guard !own.contains(name), !Vocabulary.common.contains(name), !name.contains(":"),
            !name.hasPrefix("--")
        else { return nil }
        let near = ["cx": "x", "cy": "y", "x": "cx", "y": "cy"][name].flatMap {
            own.contains($0) ? "did you mean '\($0)'?" : nil
        }
        let isElsewhere = Vocabulary.attributes.values.contains { $0.contains(name) }
        let hint =
            near ?? (isElsewhere ? nil : Suggestion.hint(for: name, in: own + Vocabulary.common.sorted()))
        return (
            "<\(target.name)> has no attribute \(name.quoted), so nothing moves",
            hint ?? "name one that it has, or move it with <animateTransform>"
        )
    }

    private static let wrongElement = Rule(
        "transform-element", .error,
        why: "A transform is animated by <animateTransform>, which animates nothing else."
    ) { (animation: SMILAnimation) in
        guard let name = animation.attributeName else { return nil }
        if animation.element.name == "animate", Vocabulary.transforms.contains(name) {
            return (
                "<animate> cannot animate \(name), so nothing moves",
                #"write <animateTransform type="translate" …> with plain numbers"#
            )
        }
        guard animation.isTransform, !Vocabulary.transforms.contains(name.asciiLowercased),
            !Vocabulary.transforms.contains(name)
        else { return nil }
        return (
            "<animateTransform> cannot animate \(name.quoted), so nothing moves",
            #"write attributeName="transform", or use <animate>"#
        )
    }

    private static let transformValue = Rule(
        "transform-value", .error,
        why: "animateTransform has five types, and each takes a fixed number of plain numbers, with no units."
    ) { (animation: SMILAnimation) in
        guard animation.isTransform else { return nil }
        let type = animation.transformType
        let counts: KeyValuePairs = [
            "translate": [1, 2], "scale": [1, 2], "rotate": [1, 3], "skewX": [1], "skewY": [1],
        ]
        guard let allowed = counts.first(where: { $0.key == type })?.value else {
            let names = counts.map(\.key)
            return (
                "there is no transform type \(type.quoted), so nothing moves",
                Suggestion.hint(for: type, in: names) ?? "choose \(names.listed(with: "or"))"
            )
        }
        guard
            let wrong = animation.givenValues.first(where: {
                !$0.isEmpty && !allowed.contains($0.numberList?.count ?? 0)
            })
        else { return nil }
        return (
            "\(wrong.quoted) is not a value for \(type), so nothing moves",
            "give \(allowed.map(String.init).listed(with: "or")) plain number\(allowed == [1] ? "" : "s"), with no unit or function"
        )
    }

    private static let hiddenTransform = Rule(
        "transform-hidden", .error,
        why:
            "A later animateTransform replaces an earlier one unless it is additive, so the earlier never shows."
    ) { document, report in
        let groups = Dictionary(grouping: document.smil.filter { $0.isTransform && $0.interval != nil }) {
            "\($0.target?.index ?? -1) \($0.attributeName ?? "")"
        }
        for group in groups.values where (2...64).contains(group.count) {
            for cover in group where !cover.isAdditive {
                guard let outer = cover.interval else { continue }
                let end = cover.element["fill"] == "freeze" ? .infinity : outer.upperBound
                // Of two that start together, the later in the file wins. One that starts later always wins.
                let hidden = group.first { other in
                    guard let inner = other.interval, other !== cover,
                        Set(other.givenValues).count > 1
                            || other.element["from"] == nil && other.values == nil
                    else { return false }
                    let isBeneath =
                        inner.lowerBound == outer.lowerBound
                        ? other.element.index < cover.element.index : inner.lowerBound < outer.lowerBound
                    return isBeneath && outer.lowerBound <= max(inner.lowerBound, 0)
                        && inner.upperBound <= end
                }
                guard let hidden else { continue }
                report(
                    at: cover.element.offset,
                    "this \(cover.transformType) replaces the \(hidden.transformType) for its whole run, so that never shows",
                    hint: #"add additive="sum" here, or animate a parent <g>"#)
            }
        }
    }
}
