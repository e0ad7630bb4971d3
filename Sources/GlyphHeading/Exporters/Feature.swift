import GlyphSupport

/// Something that a heading may ask for, and that not every format can express.
package enum Feature: CaseIterable, Sendable {
    case trigger
    case darkVariant
    case currentColor
    case fluidLength

    func isUsed(in document: Document) -> Bool {
        switch self {
        case .trigger:
            document.trigger != .load
        case .darkVariant:
            document.canvas.background?.dark != nil || document.rows.contains { $0.plate?.dark != nil }
                || document.rows.flatMap(\.paints).contains { $0.darkColor != nil }
        case .currentColor:
            document.rows.flatMap(\.paints).contains { $0.color == .currentColor }
        case .fluidLength:
            ([document.canvas.givenStyle] + document.rows.map(\.givenStyle)).flatMap(\.allLengths).contains(
                where: \.isFluid)
        }
    }

    /// What a format that lacks the feature does in its place.
    func warningOfLoss(in format: Format) -> Diagnostic {
        let subject = format.exporter.medium == .rasterImage ? "a picture" : format.rawValue
        return switch self {
        case .trigger: Diagnostic("\(subject) has no trigger, so it plays on load")
        case .darkVariant: Diagnostic("\(subject) has no dark variant, so it shows the light one")
        case .currentColor: Diagnostic("\(subject) has no currentColor, so the text is black")
        case .fluidLength:
            Diagnostic(
                "\(subject) cannot follow the viewport, so its lengths are those in one of 1,280 by 720 px")
        }
    }
}
