import GlyphSupport

/// The one style sheet of all the headings that are animated where they stand in a site's pages.
package struct SharedSheet: Sendable {
    /// The attribute that marks such a heading.
    package static let rootAttribute = "data-glyphcast-on"
    /// What every name in the sheet starts with. By itself, it is the class of each outermost element that is ours.
    package static let prefix = "gc"
    /// Enough that two of 10,000 names are the same less than once in 50,000 sites.
    private static let hashLength = 8

    package private(set) var rules: [ScopedSheet.Rule] = []
    private var known: Set<ScopedSheet.Rule> = []

    package init() {}

    package var isEmpty: Bool { rules.isEmpty }
    package var text: String { ScopedSheet.text(of: rules) }

    /// Adds the rules that it does not have yet.
    package mutating func add(_ others: [ScopedSheet.Rule]) {
        for rule in others where known.insert(rule).inserted { rules.append(rule) }
    }

    /// Whether a class is one of the sheet's.
    package static func isName(_ name: some StringProtocol) -> Bool {
        name == prefix || (name.hasPrefix(prefix) && name.utf8.count == prefix.utf8.count + hashLength)
    }

    static func name(for key: String) -> String {
        var fingerprint = Fingerprint()
        fingerprint.combine(key)
        return prefix + fingerprint.text(length: hashLength)
    }
}
