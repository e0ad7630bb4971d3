import GlyphGraphics

extension Heading {
    /// Whether the page itself is all that lies behind the text.
    var standsOnPage: Bool {
        let backgrounds = [style.background, style.darkBackground].compactMap { $0 }
        return style.backgroundImage == nil
            && backgrounds.flatMap(\.colors).allSatisfy { $0.resolved.alpha == 0 }
    }

    /// The heading with paints that follow the scheme of its page. That may be light while the system's is dark.
    var followingPageScheme: Heading {
        var heading = self
        heading.rows = rows.map(\.followingPageScheme)
        heading.phrases = phrases.map { $0.followingPageScheme(within: style.color ?? .currentColor) }
        if let dark = style.darkColor {
            heading.style.color = (style.color ?? .currentColor).followingPage(dark: dark)
            heading.style.darkColor = nil
        }
        if let button, let dark = button.darkBackground {
            heading.button?.background = button.background.followingPage(dark: dark)
            heading.button?.darkBackground = nil
        }
        return heading
    }
}

extension Phrase {
    /// - Parameter outerColor: The colour of the text around it, on a light page.
    fileprivate func followingPageScheme(within outerColor: Paint) -> Phrase {
        let own = ownStyle
        let color = own.color ?? outerColor
        let phrase = replacingParts(with: parts.map { $0.followingPageScheme(within: color) })
        guard own.darkColor != nil || own.darkBackground != nil else { return phrase }
        return phrase.style { style in
            if let dark = own.darkColor { style.color = color.followingPage(dark: dark) }
            if let dark = own.darkBackground {
                style.background = (own.background ?? .clear).followingPage(dark: dark)
            }
            style.darkColor = nil
            style.darkBackground = nil
        }
    }
}
