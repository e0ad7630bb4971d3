import GlyphSupport

/// A set of files that serves one destination.
package enum Kit: String, NamedChoice {
    case none
    /// A light and a dark file, as WebKit ignores the colour scheme inside an `<img>`.
    case readme
    case email
    /// Inline SVG whose CSS and font are files, for pages that forbid inline styles and `data:` URLs.
    case csp
}
