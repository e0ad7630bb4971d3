import GlyphSVGModel
import GlyphSupport

/// One kind of fault, with the reason that it matters and the check that finds it.
public struct Rule: Sendable {
    /// The stable name, as in findings and ``Validator/ignoredRules``.
    public let name: String
    /// The severity of its findings. Where a fault can do no harm in one file, it is only a warning there.
    public let severity: Finding.Severity
    /// Why it matters.
    public let explanation: String
    let check: @Sendable (SVGModel, Report) -> Void
    /// For a rule that looks at each SMIL animation alone.
    private(set) var checkAnimation: (@Sendable (SMILAnimation) -> Complaint?)?

    /// A rule that looks at the whole file.
    init(
        _ name: String, _ severity: Finding.Severity, why explanation: String,
        check: @escaping @Sendable (SVGModel, Report) -> Void
    ) {
        self.name = name
        self.severity = severity
        self.explanation = explanation
        self.check = check
    }

    /// A rule that looks at each SMIL animation alone.
    init(
        _ name: String, _ severity: Finding.Severity, why explanation: String,
        each check: @escaping @Sendable (SMILAnimation) -> Complaint?
    ) {
        self.init(name, severity, why: explanation) { model, report in
            for animation in model.smilAnimations {
                guard let complaint = check(animation) else { continue }
                report(at: animation.element.offset, complaint)
            }
        }
        checkAnimation = check
    }

    /// The rule with a name, in any letter case.
    public init(named name: String) throws(Diagnostic) {
        guard let rule = Rule.all.first(where: { $0.name == name.lowercased() }) else {
            let suggestion = Suggestion.hint(for: name, in: Rule.all.map(\.name))
            throw Diagnostic(
                "unknown rule \(name.quoted)", hint: suggestion ?? "see the list of rules",
                remedy: suggestion == nil ? .listRules : nil)
        }
        self = rule
    }

    /// Every rule.
    public static let all = ruleGroups.flatMap(\.rules)

    /// One change serves all findings of each of these, whatever names they quote.
    package static let withOneCause = [reducedMotion, duplicateID, unscopedName]

    package static let ruleGroups: [(title: String, rules: [Rule])] = [
        (title: "The document", rules: loadingRules + nameRules + referenceRules),
        (title: "SMIL", rules: timingRules + keyframeListRules + targetRules),
        (title: "CSS", rules: syntaxRules + styleRules),
        (title: "Viewers", rules: viewerRules),
        (title: "Destinations", rules: destinationRules),
        (title: "Pages", rules: pageRules),
    ]
}
