import GlyphSVGModel
import GlyphSupport

extension Rule {
    static let unscopedName = Rule(
        "unscoped-name", .warning,
        why:
            "Inline, an SVG's styles, keyframes and ids belong to the whole page. Common names restyle it, and clash with other pictures."
    ) { model, report in
        guard model.hasUnknownPage else { return }
        let hint = "give it a prefix that is unique to this picture"
        for rule in model.sheet.rules {
            guard let selectors = rule.selectors, !selectors.allSatisfy(isScoped) else { continue }
            report(
                at: rule.offset, "\(rule.prelude.spelling.quoted) can match other parts of the page",
                hint: hint)
        }
        for (name, rules) in model.sheet.keyframes where !isDistinctive(name) {
            report(at: rules[0].offset, "the page may have other keyframes called \(name.quoted)", hint: hint)
        }
        for id in model.references.compactMap(\.address.fragmentID) where !isDistinctive(id) {
            guard let element = model.elementsByID[id] else { continue }
            report(at: element.offset, "the page may have another id \(id.quoted)", hint: hint)
        }
    }

    /// The least length at which a name of each kind is unlikely to be used elsewhere on a page.
    private enum DistinctiveLength {
        static let withInnerDigit = 6
        static let withSeparator = 10
        static let plain = 16
    }

    /// Whether the selector asks for a name that only this picture is likely to have.
    static func isScoped(_ selector: Selector) -> Bool {
        selector.contains { test in
            switch test {
            case .id(let name), .class(let name): isDistinctive(name)
            case .attribute(let attribute): isDistinctive(attribute.value)
            default: false
            }
        }
    }

    private static func isDistinctive(_ name: String) -> Bool {
        // A digit inside a name suggests a hash. One at the end, as in "layer1", is only a count.
        if name.dropLast().contains(where: \.isNumber) {
            return name.count >= DistinctiveLength.withInnerDigit
        }
        if name.contains(where: { $0 == "-" || $0 == "_" }) {
            return name.count >= DistinctiveLength.withSeparator
        }
        return name.count >= DistinctiveLength.plain
    }
}
