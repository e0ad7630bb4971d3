import GlyphGraphics
import GlyphSupport

extension Style.Measure {
    /// Its name and its range, in px.
    package var field: NumberField {
        switch self {
        case .size: .size
        case .lineSpacing: .lineSpacing
        case .letterSpacing: .letterSpacing
        case .maxWidth: .maxWidth
        case .padding: .padding
        case .cornerRadius: .cornerRadius
        case .rowSpacing: .rowSpacing
        }
    }
}

extension Style {
    /// A length in whatever unit it is given; `nil` if it is not given, or is a spacing or a radius of 0.
    package subscript(measure: Measure) -> Length? {
        get {
            let pixels: Double? =
                switch measure {
                case .size: size
                case .maxWidth: maxWidth
                case .padding: padding
                case .lineSpacing: lineSpacing == 0 ? nil : lineSpacing
                case .letterSpacing: letterSpacing == 0 ? nil : letterSpacing
                case .cornerRadius: cornerRadius == 0 ? nil : cornerRadius
                case .rowSpacing: rowSpacing == 0 ? nil : rowSpacing
                }
            return lengths[measure] ?? pixels.map(Length.px)
        }
        set {
            let pixels = newValue?.plainPixels
            switch measure {
            case .size: size = pixels
            case .maxWidth: maxWidth = pixels
            case .padding: padding = pixels
            case .lineSpacing: lineSpacing = pixels ?? 0
            case .letterSpacing: letterSpacing = pixels ?? 0
            case .cornerRadius: cornerRadius = pixels ?? 0
            case .rowSpacing: rowSpacing = pixels ?? 0
            }
            if pixels == nil { lengths[measure] = newValue }
        }
    }

    /// A length in px, if it is given and in range.
    func pixels(of measure: Measure, fontSize: Double) throws(Diagnostic) -> Double? {
        try measure.field.checked(ifGiven: self[measure]?.pixels(fontSize: fontSize))
    }

    /// Every length that is given in a unit other than px.
    var allLengths: [Length] {
        Measure.allCases.compactMap { lengths[$0] } + [outline?.givenWidth].compactMap { $0 }
            + (shadow?.givenLengths ?? [])
    }
}
