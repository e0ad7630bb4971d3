import GlyphHeading
import GlyphMotionTree
import GlyphSupport

/// The keys of a row that make it an image or a button. They count only in the row itself, and are never inherited.
struct ImageOrButtonKeys {
    static let imageKey = "image"
    static let imageKeys = [imageKey, "width", "alt"]
    private static let paintKeys = ["background", "dark-background"]
    private static let buttonKeys = paintKeys + ["corner-radius", "padding"]

    private let own: Layer
    /// The row's other settings.
    let others: Layer

    /// - Parameter isParameter: Whether an effect in use has a parameter of this name, which then stays the effect's.
    init(of row: Layer, isParameter: (String) -> Bool) {
        var keys: [String] = []
        if row[Self.imageKey] != nil, !isParameter(Self.imageKey) {
            keys = Self.imageKeys
        } else if Self.paintKeys.contains(where: { row[$0] != nil }) {
            keys = Self.buttonKeys
        }
        own = row.filter { keys.contains($0.name) }
        others = row.filter { !keys.contains($0.name) }
    }

    /// What to do about a key of a button in a row that is none.
    static func hint(forStray key: String) -> String? {
        buttonKeys.contains(key)
            ? "move it out of the row, or make a button of a row of text with a background" : nil
    }

    func image(problems: inout DiagnosticList) -> RowImage? {
        guard let setting = own[Self.imageKey] else { return nil }
        if let text = others[.text] {
            problems.add(
                Diagnostic(
                    "a row cannot have both an image and a text", hint: "name the image with alt",
                    at: text.location))
        }
        return RowImage(
            problems.read(setting) { try $0.picture() } ?? "",
            width: problems.read(own["width"]) { try $0.length(NumberField.imageWidth.quantity) },
            alt: problems.read(own["alt"]) { try $0.text() })
    }

    func button(problems: inout DiagnosticList) -> Button? {
        let light = problems.read(own["background"]) { try $0.optionalPaint() } ?? nil
        let dark = problems.read(own["dark-background"]) { try $0.optionalPaint() } ?? nil
        let radius = problems.read(own["corner-radius"]) { try $0.length(NumberField.cornerRadius.quantity) }
        let padding = problems.read(own["padding"]) { try $0.length(NumberField.padding.quantity) }
        guard light != nil || dark != nil else { return nil }
        return Button(
            background: light ?? .clear, darkBackground: dark, cornerRadius: radius ?? .px(0),
            padding: padding)
    }
}
