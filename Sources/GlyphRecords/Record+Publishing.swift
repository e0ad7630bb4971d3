import GlyphPlatform

extension Record {
    /// A day with no zone starts this many seconds earlier in some places than in UTC.
    private static let earliestZone = 14.0 * 3600

    /// Whether Hugo and Jekyll would publish the page: it is no draft, its date has come, and it has not expired.
    ///
    /// - Parameter fileName: In Jekyll, it starts with the date of a post that gives none.
    package func isPublished(at now: Date, fileName: String) -> Bool {
        func says(_ name: String, oneOf words: String...) -> Bool {
            words.contains(self[name]?.lowercased() ?? "")
        }
        if says("draft", oneOf: "true", "yes", "on") || says("published", oneOf: "false", "no", "off") {
            return false
        }
        if let start = Self.moment(self["publishDate"] ?? self["date"] ?? fileName), start.earliest > now {
            return false
        }
        if let end = self["expiryDate"].flatMap(Self.moment), end.latest < now { return false }
        return true
    }

    /// When a text that starts with a date may be. Only one with a time and a zone is exact.
    private static func moment(_ text: String) -> (earliest: Date, latest: Date)? {
        if let exact = try? Date(text, strategy: .iso8601) { return (exact, exact) }
        guard let day = try? Date(String(text.prefix(10)), strategy: .iso8601.year().month().day()) else {
            return nil
        }
        return (day - earliestZone, day + 24 * 3600 + earliestZone)
    }
}
