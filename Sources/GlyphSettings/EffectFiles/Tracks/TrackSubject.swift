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
                "unknown track \(key.quoted)", hint: Suggestion.hint(for: name, in: names) ?? list,
                offendingText: key)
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

/// The names that the tracks of one effect file may use.
struct TrackNames {
    /// The parameters that a formula may use.
    let numbers: [String]
    /// The names of the numbers that are in px.
    let lengths: [String]
    /// Those that a colour track may use.
    let colors: [String]

    /// - Parameters:
    ///   - declared: Every name under `parameters`. A faulty declaration counts, so that it is reported only once.
    ///   - parameters: The declarations that are sound.
    init(declared: [String], parameters: [Parameter]) {
        let colors = parameters.filter(\.isColor).map(\.name)
        let placeLengths = PlaceVariable.allCases.filter(\.isLength).map(\.rawValue)
        self.colors = colors
        numbers = declared.filter { !colors.contains($0) }
        lengths = parameters.filter(\.isLength).map(\.name) + placeLengths
    }
}

extension Parameter {
    var isColor: Bool {
        if case .color = kind { true } else { false }
    }

    var isLength: Bool {
        guard case .number(let quantity, _) = kind else { return false }
        return quantity.unit == .pixels
    }
}
