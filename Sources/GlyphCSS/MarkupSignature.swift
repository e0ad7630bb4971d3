/// The mark by which a heading's markup is known to be Glyphcast's: the class of its root, which is a hash of it all.
///
/// Files of every earlier release must stay recognisable, so the form of that class is fixed.
package protocol MarkupSignature {
    /// The root's class, with which every name in the markup starts.
    var scope: String { get }

    /// Whether the style sheet is a file of its own, as in the kit for a strict page policy.
    var lacksStyleSheet: Bool { get }

    /// Whether the markup still has the hash that it was written with.
    ///
    /// - Parameter styleSheet: The rules of markup that keeps them in a file of their own.
    func isIntact(styleSheet: String?) -> Bool
}
