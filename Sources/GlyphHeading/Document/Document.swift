import GlyphEffects
import GlyphFiles
import GlyphGraphics
import GlyphMotionTree
import GlyphPhoto
import GlyphScene
import GlyphSupport

/// A heading with every default filled in and every value checked, for one target. Nothing after it checks one again.
package final class Document: Sendable {
    /// What one row shows, and what it is to do.
    package final class Row: Sendable {
        package let styled: StyledRow
        package let script: RowScript
        /// What is asked of the row that it does not do.
        let warnings: [Diagnostic]

        init(_ styled: StyledRow, script: RowScript, warnings: [Diagnostic]) {
            self.styled = styled
            self.script = script
            self.warnings = warnings
        }
    }

    package let target: Target
    /// Only a background with a wavy edge may have no rows.
    package let root: Box<Row>
    package let canvas: Canvas
    package let trigger: Trigger
    package let scrollRange: ScrollRange
    /// `nil` leaves it to each effect.
    package let repeats: Repeat?
    /// The accessible name.
    package let label: String
    /// What the heading asks for, and the target cannot express.
    package let lostFeatures: [Feature]
    /// What its files and its rows say that may not be what was meant.
    package let warnings: [Diagnostic]

    /// Fills in a heading's defaults, and refuses whatever in it is out of range.
    package init(
        _ heading: Heading, for target: Target, limits: RenderLimits = RenderLimits(),
        photos: PhotoLibrary = PhotoLibrary(inputs: InputFiles())
    ) throws(Diagnostic) {
        try TextCheck.check(heading.parts.flatMap(\.phrases).map(\.wholeText), clusterLimit: limits.clusters)
        if case .times(let count) = heading.repeats { try NumberField.repeatCount.checked(Double(count)) }
        try heading.scrollRange.check()
        trigger = target.trigger(for: heading.trigger)
        scrollRange = heading.scrollRange
        repeats = try Self.repeats(given: heading.repeats, with: trigger)
        let resolver = RowResolver(target: target, repeats: repeats, photos: photos)
        let parts = heading.isOnlyBackground ? [] : heading.parts
        let root = Box<Row>.rows(
            try parts.map { part throws(Diagnostic) in .leaf(try resolver.leaf(of: part)) })
        let rows = root.allRows
        let canvas = try Canvas(heading.style, around: rows.map(\.styled), photos: photos)
        self.target = target
        self.root = root
        self.canvas = canvas
        label = try Self.label(given: heading.label, for: rows)
        lostFeatures = Feature.allCases.filter {
            !target.features.contains($0) && $0.isUsed(by: heading, showing: root, on: canvas)
        }
        var warnings = heading.allFileWarnings + rows.flatMap(\.warnings)
        if target.isRealText, heading.label != nil {
            warnings.append(
                Diagnostic(
                    "real text is its own name, so the label has no effect on html-text", option: "label"))
        }
        self.warnings = warnings
    }

    /// Scrolling has an end, so it plays one round unless it is given more.
    private static func repeats(given: Repeat?, with trigger: Trigger) throws(Diagnostic) -> Repeat? {
        guard trigger == .scroll else { return given }
        guard given != .forever else {
            throw Diagnostic(
                "scrolling cannot play a motion for ever", hint: "give a number of rounds", option: "repeat")
        }
        return given ?? .times(1)
    }

    private static func label(given: String?, for rows: [Row]) throws(Diagnostic) -> String {
        guard let given else {
            let texts = rows.flatMap(\.namedTexts)
            if texts.isEmpty { return rows.isEmpty ? "Waves" : "Picture" }
            return texts.map(spoken).joined(separator: ", ")
        }
        try TextCheck.checkCharacters(of: given, in: "the label")
        let label = spoken(given)
        guard !label.trimmed.isEmpty else {
            throw Diagnostic("the label is empty", hint: "leave it out to use the text", option: "label")
        }
        return label
    }

    /// The text on one line, and without the soft hyphens that some screen readers stumble over.
    private static func spoken(_ text: String) -> String {
        let lines = text.split(whereSeparator: \.isNewline).map { $0.trimmed }.filter { !$0.isEmpty }
        let scalars = lines.joined(separator: " ").unicodeScalars.filter { $0 != "\u{AD}" }
        return String(String.UnicodeScalarView(scalars))
    }
}

extension Document.Row {
    /// The texts that make the accessible name. Of those that an effect makes up, only the last counts.
    fileprivate var namedTexts: [String] {
        let isMadeUp = script.main.effect.definition.drawnTexts != nil
        return styled.texts.prefix(isMadeUp ? 1 : .max).map(\.stillString).filter {
            $0 != RowResolver.unnamedObject
        }
    }
}

extension Feature {
    fileprivate func isUsed(by heading: Heading, showing root: Box<Document.Row>, on canvas: Canvas) -> Bool {
        var paints: [SpanPaint] { root.allRows.flatMap(\.styled.paints) }
        return switch self {
        case .trigger: heading.trigger != .load && heading.trigger != .scroll
        case .scrolling: heading.trigger == .scroll
        case .darkVariant:
            canvas.background?.dark != nil || heading.parts.contains { $0.button?.darkBackground != nil }
                || paints.contains { $0.darkColor != nil }
        case .currentColor: paints.contains { $0.color == .currentColor }
        case .fluidLength: ([heading] + heading.rows).flatMap(\.style.allLengths).contains(where: \.isFluid)
        }
    }
}

extension Heading {
    /// What the templates and effect files of the heading and its rows say, that may not be what was meant.
    fileprivate var allFileWarnings: [Diagnostic] {
        let ofParts = parts.flatMap { $0.fileWarnings + $0.effects.flatMap(\.fileWarnings) }
        return (fileWarnings + ofParts).uniqued { $0 }
    }
}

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
