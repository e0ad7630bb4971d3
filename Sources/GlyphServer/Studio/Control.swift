import GlyphSettings
import GlyphSupport
import GlyphTypeset

/// How the studio lets one option or parameter be set. It follows from the option table, so a new option has one at once.
struct Control {
    private enum Kind: String {
        case flag, choice, number, color, text
    }

    private struct Compound: Sendable {
        /// Each title, with the value that it starts from.
        let parts: KeyValuePairs<String, String>
        var separator = " "
        var unit = ""

        var json: JSON {
            let list = parts.map { title, start in JSON(["title": JSON(title), "start": JSON(start)]) }
            return ["parts": .array(list), "separator": JSON(separator), "unit": JSON(unit)]
        }
    }

    /// What a slider covers, where the limits of an option are far wider than anyone wants. Any number can still be typed.
    private static let usualRanges: [String: ClosedRange<Double>] = [
        "size": 8...160, "weight": 100...1000, "tempo": 0.25...4, "max-width": 50...1200, "curve": -360...360,
        "letter-spacing": -5...20, "scale": 0.5...4, "fps": 5...60,
    ]
    private static let examples: [String: [String]] = [
        "canvas": ["600x200", "840x200", "1200x630", "1080x1080"], "repeat": ["forever", "1", "3"],
        "delay": ["0.5", "1", "previous"],
        "outline": ["1 black", "3 white"], "shadow": ["0 2 6 #0006", "3 3 black"],
        "focal-point": ["center", "top", "70% 30%"],
        "feature": ["tnum", "ss01", "liga=0"], "axis": ["opsz=32"], "lang": ["en", "tr", "ja", "zh-Hant"],
    ]
    /// The values that are made of several, each of which gets an input.
    private static let compounds: [String: Compound] = [
        "outline": Compound(parts: ["Width": "2", "Color": "#000000"]),
        "shadow": Compound(parts: ["Right": "0", "Down": "2", "Blur": "6", "Color": "#00000066"]),
        "canvas": Compound(parts: ["Width": "600", "Height": "200"], separator: "x"),
        "focal-point": Compound(parts: ["From left": "50", "From top": "50"], unit: "%"),
    ]
    private static let helpOfStudio = [
        "font": "A built-in family, or a file among the server's assets. Put commas between fallbacks.",
        "design": "The built-in font.",
    ]
    private static let gradients = [
        "linear-gradient(to right, #ff375f, #ff9f0a)", "linear-gradient(135deg, #0f172a, #312e81)",
    ]

    var suggestions: [String]
    private let spec: OptionSpec
    private let name: String
    private var usual: String?
    private var kind = Kind.text
    private var choices: [String] = []
    private var range: ClosedRange<Double>?
    private var unit = ""
    private var isList = false

    /// - Parameter prefix: What stands before the name of a parameter of an entrance or an exit.
    init(_ spec: OptionSpec, prefix: String = "") {
        self.spec = spec
        name = prefix + spec.name
        usual = spec.defaultDescription
        suggestions = Self.examples[spec.name] ?? []
        switch spec.value {
        case .flag: kind = .flag
        case .choice(let choices): choose(among: choices, usual: choices.first)
        case .many: isList = true
        case .number(let quantity):
            kind = .number
            unit = quantity.unit.rawValue
            range = Self.usualRange(
                of: quantity, around: spec.defaultDescription.flatMap { Double(decimal: $0) })
        case .color: kind = .color
        case .paint:
            kind = .color
            suggestions = Self.gradients
        case .one, .file: break
        }
        if let usual = Self.usualRanges[name] {
            kind = .number
            range = usual
        }
    }

    /// - Parameter usual: What holds if none is chosen.
    mutating func choose(among choices: [String], usual: String? = "none") {
        kind = .choice
        self.usual = usual
        self.choices = choices
    }

    var json: JSON {
        let slider = range.map { range in
            JSON([
                "min": .number(range.lowerBound), "max": .number(range.upperBound),
                "step": .number(Self.step(across: range)),
            ])
        }
        return [
            "name": JSON(name), "kind": JSON(kind.rawValue),
            "help": JSON(Self.helpOfStudio[name] ?? spec.summary),
            "compound": Self.compounds[name]?.json ?? .null,
            "titles": JSON(name == "design" ? choices.compactMap { Design(rawValue: $0)?.family } : choices),
            "usual": JSON(usual),
            "choices": JSON(choices), "suggestions": JSON(suggestions), "slider": slider ?? .null,
            "unit": JSON(unit), "isList": .bool(isList),
        ]
    }

    /// Four times the default each way, as far as the quantity allows.
    private static func usualRange(of quantity: Quantity, around usual: Double?) -> ClosedRange<Double> {
        let withNoDefault: Double = quantity.unit == .pixels ? 80 : 10
        let reach = usual.flatMap { $0 == 0 ? nil : 4 * abs($0) } ?? withNoDefault
        let range = (-reach...reach).clamped(to: quantity.range)
        guard quantity.isAboveMinimum, range.lowerBound == quantity.range.lowerBound else { return range }
        return min(range.lowerBound + step(across: range), range.upperBound)...range.upperBound
    }

    private static func step(across range: ClosedRange<Double>) -> Double {
        let length = range.upperBound - range.lowerBound
        return [10, 1, 0.1, 0.01].first { length / $0 >= 20 && ($0 < 10 || length > 800) } ?? 0.001
    }
}
