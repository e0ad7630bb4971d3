import GlyphGraphics
import GlyphHeading

/// A reader's preference, for a kit that has one file for each.
enum ColorScheme {
    case light, dark
}

extension Heading {
    /// Whether anything in it has a paint for the dark scheme.
    package var hasDarkPaints: Bool {
        let styles = [style] + phrases.flatMap(\.ownStyles)
        return styles.contains { $0.darkColor != nil || $0.darkBackground != nil }
            || button?.darkBackground != nil
            || rows.contains(where: \.hasDarkPaints)
    }

    /// The heading with one scheme's paints, and no others.
    ///
    /// - Parameter textColor: Stands in for `currentColor`, as a picture has no surrounding text.
    func restricted(to scheme: ColorScheme, textColor: Paint) -> Heading {
        var restricted = self
        restricted.style.restrict(to: scheme, textColor: textColor)
        restricted.phrases = phrases.map { phrase in
            phrase.restylingParts { style in style.restrict(to: scheme, textColor: textColor) }
        }
        if scheme == .dark, let dark = button?.darkBackground { restricted.button?.background = dark }
        restricted.button?.darkBackground = nil
        restricted.rows = rows.map { $0.restricted(to: scheme, textColor: textColor) }
        return restricted
    }
}

extension Style {
    fileprivate mutating func restrict(to scheme: ColorScheme, textColor: Paint) {
        if scheme == .dark {
            color = darkColor ?? color
            background = darkBackground ?? background
        }
        if color == .currentColor { color = textColor }
        // A background takes up room, and both files must be of one size.
        if darkBackground != nil, background == nil { background = .clear }
        darkColor = nil
        darkBackground = nil
    }
}
