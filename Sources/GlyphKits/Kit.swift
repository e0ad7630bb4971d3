import GlyphSupport

/// A set of files that serves one destination.
package enum Kit: String, NamedChoice {
    case none
    /// A light and a dark file, as WebKit ignores the colour scheme inside an `<img>`.
    case readme
    case email
    /// An inline heading whose CSS and fonts are files, for pages that forbid inline styles and `data:` URLs.
    case csp
    /// A PNG for link previews.
    case social
}
