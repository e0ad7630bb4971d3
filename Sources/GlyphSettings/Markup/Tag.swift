import GlyphSupport

/// A tag of markup.
enum Tag: String, CaseIterable {
    case bold = "b"
    case italic = "i"
    case underline = "u"
    case strikethrough = "s"
    case mark
    case lineBreak = "br"
    case span
    case swap

    /// HTML's tags that one of ours stands in for.
    private static let standIns: [String: Tag] = [
        "strong": .bold, "em": .italic, "ins": .underline, "del": .strikethrough, "strike": .strikethrough,
        "font": .span,
    ]

    /// In any letter case.
    init?(named name: String) { self.init(rawValue: name.lowercased()) }

    var drawsLine: Bool { self == .underline || self == .strikethrough }

    static func unknown(_ name: String) -> Diagnostic {
        let names = allCases.map(\.rawValue)
        let message = "unknown tag <\(name.printable)>"
        let longNames = names.filter { $0.count > 2 }
        if let nearest = standIns[name.lowercased()]?.rawValue
            ?? Suggestion.matches(for: name, in: longNames).first
        {
            return Diagnostic(message, hint: "did you mean <\(nearest)>?")
        }
        let choices = names.map { "<\($0)>" }.listed(with: "or")
        return Diagnostic(message, hint: "choose \(choices), or write &lt; for a plain <")
    }
}
