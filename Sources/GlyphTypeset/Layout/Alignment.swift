import GlyphSupport

/// Where shorter lines sit beside longer ones.
@nonexhaustive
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
