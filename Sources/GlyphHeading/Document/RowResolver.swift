import GlyphEffects
import GlyphGraphics
import GlyphPhoto
import GlyphScene
import GlyphSupport

/// Makes the rows of a document from those of a heading.
///
/// An image is a row with one piece in the place of its letters, so every effect can move it. A button is two rows:
/// its plate, which is such a piece, and its label, which rides on the plate and has a motion of its own.
struct RowResolver {
    let repeats: Repeat?
    let defaultColor: Paint
    let photos: PhotoLibrary

    /// The text of a piece that adds nothing to the accessible name: Unicode's object replacement character.
    static let unnamedPiece = "\u{FFFC}"
    private static let usualPadding = Length.em(0.5)

    func rows(of part: Heading) throws(Diagnostic) -> [Document.Row] {
        if let image = part.image {
            guard part.button == nil else { throw Diagnostic("a row cannot be both an image and a button") }
            return [try row(of: image, in: part)]
        }
        if let button = part.button { return try rows(of: button, in: part) }
        return [try row(part)]
    }

    private func row(_ part: Heading) throws(Diagnostic) -> Document.Row {
        try Document.Row(part, repeats: repeats, defaultColor: defaultColor)
    }

    private func row(of image: RowImage, in part: Heading) throws(Diagnostic) -> Document.Row {
        let alt = image.alt.flatMap { $0.trimmed.isEmpty ? nil : $0 }
        if let alt { try TextCheck.checkCharacters(of: alt, in: "the alt text") }
        var row = try row(Self.piece(movedAs: part, named: alt ?? Self.unnamedPiece))
        let photo = try photos.photo(at: image.path)
        let given = image.width?.pixels(fontSize: row.style.font.size)
        let width = try NumberField.imageWidth.checked(given ?? photo.size.x / 2)
        row.piece = .image(photo, size: Point(width, width * photo.size.y / photo.size.x))
        return row
    }

    private func rows(of button: Button, in part: Heading) throws(Diagnostic) -> [Document.Row] {
        let effect = part.effect.definition
        let entersByEffect = effect.isEntrance(textCount: part.phrases.count) && part.entrance == nil
        let movesWhole = effect.kind == .exit || (effect.kind == .loop && part.style.split == .line)

        var whole = part
        var label = part
        if entersByEffect { whole.entrance = part.effect }
        if !movesWhole { whole.effect = .none }
        if entersByEffect || movesWhole { label.effect = .none }
        label.entrance = whole.entrance.flatMap { $0.definition.movesOnlyLetters ? $0 : nil }
        label.exit = nil
        label.stay = nil
        label.delay = .previous
        label.style.shadow = nil
        label.style.alignment = part.style.alignment ?? .center

        var labelRow = try row(label)
        labelRow.isLabel = true
        whole.style.size = labelRow.style.font.size
        var plateRow = try row(Self.piece(movedAs: whole, named: Self.unnamedPiece))
        plateRow.piece = .plate(try Self.plate(of: button, fontSize: labelRow.style.font.size))
        return [plateRow, labelRow]
    }

    private static func plate(of button: Button, fontSize: Double) throws(Diagnostic) -> Document.Plate {
        let padding = try NumberField.padding.checked(
            (button.padding ?? usualPadding).pixels(fontSize: fontSize))
        return Document.Plate(
            light: button.background, dark: button.darkBackground,
            cornerRadius: try NumberField.cornerRadius.checked(
                button.cornerRadius.pixels(fontSize: fontSize)),
            padding: Point(2 * padding, padding))
    }

    /// A heading with the motion of `part`, as far as one piece can play it.
    private static func piece(movedAs part: Heading, named name: String) -> Heading {
        func playable(_ effect: Effect) -> Effect {
            effect.definition.movesOnlyLetters ? .plainFade : effect
        }
        var piece = part
        piece.image = nil
        piece.phrases = [Phrase(name)]
        piece.entrance = part.entrance.map(playable)
        piece.exit = part.exit.map(playable)
        // A change that the row inherits is meant for the rows that have several texts.
        piece.effect = part.effect.definition.kind == .change ? .none : playable(part.effect)
        piece.style.outline = nil
        piece.style.curve = 0
        return piece
    }
}
