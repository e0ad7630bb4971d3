import GlyphSupport

/// Something that a heading may ask for, and that not every format can express.
package enum Feature: CaseIterable, Sendable {
    case trigger
    case darkVariant
    case currentColor

    func isUsed(in document: Document) -> Bool {
        switch self {
        case .trigger:
            document.trigger != .load
        case .darkVariant:
            document.canvas.background?.dark != nil || document.rows.contains { $0.style.darkColor != nil }
        case .currentColor:
            document.rows.contains { $0.style.color == .currentColor }
        }
    }

    /// What a format that lacks the feature does in its place.
    var warningOfLoss: Diagnostic {
        switch self {
        case .trigger: Diagnostic("a picture has no trigger, so it plays on load")
        case .darkVariant: Diagnostic("a picture has no dark variant, so it shows the light one")
        case .currentColor: Diagnostic("a picture has no currentColor, so the text is black")
        }
    }
}
