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
        let resolver = RowResolver(target: target, repeats: heading.repeats, photos: photos)
        let parts = heading.isOnlyBackground ? [] : heading.parts
        let root = Box<Row>.rows(
            try parts.map { part throws(Diagnostic) in .leaf(try resolver.leaf(of: part)) })
        let rows = root.allRows
        let canvas = try Canvas(heading.style, around: rows.map(\.styled), photos: photos)
        self.target = target
        self.root = root
        self.canvas = canvas
        // A loop that waits for a trigger eases in from rest, so a lost trigger must not be planned for.
        trigger = target.features.contains(.trigger) ? heading.trigger : .load
        repeats = heading.repeats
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
        case .trigger: heading.trigger != .load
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
