import GlyphBase

/// Sets text in a style that it already knows. Effects use one without knowing about fonts.
package protocol Typesetter: AnyObject {
    /// - Parameter features: OpenType features that the effect needs, beside the user's.
    func layout(_ text: String, split: Split, features: [String]) throws(Diagnostic) -> Layout
}

/// The unit of text that moves as one.
public enum Split: String, NamedChoice {
    /// Each character as a reader sees it; but letters that join, as in Arabic, stay together.
    case auto
    /// Each character as a reader sees it, even where letters join.
    case cluster
    /// Each word.
    case word
    /// Each line.
    case line
}

/// Where shorter lines sit beside longer ones.
public enum Alignment: String, NamedChoice {
    /// In the middle.
    case center
    /// On the side where reading starts.
    case leading
    /// On the side where reading ends.
    case trailing
    /// On the left, in any script.
    case left
    /// On the right, in any script.
    case right

    /// The part of the spare width that goes to the left of a line.
    package func fraction(isRightToLeft: Bool) -> Double {
        switch self {
        case .center: 0.5
        case .left: 0
        case .right: 1
        case .leading: isRightToLeft ? 1 : 0
        case .trailing: isRightToLeft ? 0 : 1
        }
    }
}
