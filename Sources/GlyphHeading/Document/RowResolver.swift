import GlyphEffects
import GlyphGraphics
import GlyphMotionTree
import GlyphPhoto
import GlyphScene
import GlyphSupport

/// Makes a leaf of a document from each row of a heading: a text, an image or a button.
struct RowResolver {
    let target: Target
    let repeats: Repeat?
    let photos: PhotoLibrary

    /// The name of an object that adds nothing to the accessible name: Unicode's object replacement character.
    static let unnamedObject = "\u{FFFC}"
    private static let usualPadding = Length.em(0.5)

    func leaf(of part: Heading) throws(Diagnostic) -> Box<Document.Row>.Leaf {
        var part = part
        if target.isRealText { part.effect = part.effect.asRealText }
        if let image = part.image {
            guard part.button == nil else { throw Diagnostic("a row cannot be both an image and a button") }
            return try leaf(of: image, in: part)
        }
        if let button = part.button { return try leaf(of: button, in: part) }
        return .init(try row(part))
    }

    private func row(_ part: Heading) throws(Diagnostic) -> Document.Row {
        try Document.Row(part, for: target, repeats: repeats)
    }

    private func leaf(of image: RowImage, in part: Heading) throws(Diagnostic) -> Box<Document.Row>.Leaf {
        let alt = image.alt.flatMap { $0.trimmed.isEmpty ? nil : $0 }
        if let alt { try TextCheck.checkCharacters(of: alt, in: "the alt text") }
        let row = try row(Self.object(movedAs: part, named: alt ?? Self.unnamedObject))
        let photo = try photos.photo(at: image.path)
        let given = image.width?.pixels(fontSize: row.styled.style.font.size)
        let width = try NumberField.imageWidth.checked(given ?? photo.size.x / 2)
        return .init(row, content: .image(photo, size: Point(width, width * photo.size.y / photo.size.x)))
    }

    private func leaf(of button: Button, in part: Heading) throws(Diagnostic) -> Box<Document.Row>.Leaf {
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

        let labelRow = try row(label)
        let fontSize = labelRow.styled.style.font.size
        whole.style.size = fontSize
        let plateRow = try row(Self.object(movedAs: whole, named: Self.unnamedObject))
        return .init(
            plateRow, content: .button(try Self.plate(of: button, fontSize: fontSize), label: labelRow))
    }

    private static func plate(of button: Button, fontSize: Double) throws(Diagnostic) -> Plate {
        let padding = try NumberField.padding.checked(
            (button.padding ?? usualPadding).pixels(fontSize: fontSize))
        return Plate(
            light: button.background, dark: button.darkBackground,
            cornerRadius: try NumberField.cornerRadius.checked(
                button.cornerRadius.pixels(fontSize: fontSize)),
            padding: Point(2 * padding, padding))
    }

    /// A heading with the motion of `part`, as far as one object can play it.
    private static func object(movedAs part: Heading, named name: String) -> Heading {
        func playable(_ effect: Effect) -> Effect {
            effect.definition.movesOnlyLetters ? .plainFade : effect
        }
        var object = part
        object.image = nil
        object.phrases = [Phrase(name)]
        object.entrance = part.entrance.map(playable)
        object.exit = part.exit.map(playable)
        // A change that the row inherits is meant for the rows that have several texts.
        object.effect = part.effect.definition.kind == .change ? .none : playable(part.effect)
        object.style.outline = nil
        object.style.curve = 0
        return object
    }
}
