import GlyphEffects
import GlyphGraphics
import GlyphSupport

/// What a track of an effect file changes.
enum TrackSubject: Equatable, Sendable {
    case aspect(Choreography.Aspect)
    /// An axis of a variable font, by its tag.
    case axis(String)

    private static let weightName = "weight"
    /// OpenType keeps lower case for these. The tag of any other axis starts with a capital.
    private static let registeredAxes = ["wght", "wdth", "opsz", "slnt", "ital"]
    /// Stands for the text's own place on an axis, when a track is tried out before there is a text.
    static let sampleBase = 437.25

    /// - Parameter key: As it is written.
    init(key: String) throws(Diagnostic) {
        let name = key.lowercased()
        let isTag = key.count <= 4 && key.allSatisfy { $0.isASCII && ($0.isUppercase || $0.isNumber) }
        if let aspect = Choreography.Aspect(rawValue: name == "colour" ? "color" : name) {
            self = .aspect(aspect)
        } else if name == Self.weightName {
            self = .axis(FontAxis.weightTag)
        } else if Self.registeredAxes.contains(name) {
            self = .axis(name)
        } else if isTag, key.first?.isLetter == true {
            self = .axis(key)
        } else {
            let names = Choreography.Aspect.names + [Self.weightName] + Self.registeredAxes
            let list =
                "the tracks are \(names.listed(with: "and")), and any other axis by its tag in capitals"
            throw Diagnostic(
                "unknown track \(key.quoted)", hint: Suggestion.hint(for: name, in: names) ?? list)
        }
    }

    /// As a message calls it.
    var name: String {
        switch self {
        case .aspect(let aspect): aspect.rawValue
        case .axis(let tag): tag == FontAxis.weightTag ? Self.weightName : tag
        }
    }

    /// `nil` for an axis.
    var aspect: Choreography.Aspect? {
        if case .aspect(let aspect) = self { aspect } else { nil }
    }
}
