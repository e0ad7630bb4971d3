/// Where a file came from that stands in the place of an output. Only one that is ``made`` is replaced unasked.
package enum Provenance: CaseIterable, Sendable {
    /// Glyphcast made it, and nobody has changed it.
    case made
    /// Glyphcast made it, but for another job than this one, which may still need it.
    case madeForAnotherJob
    /// Glyphcast made it, and somebody has changed it since.
    case edited
    /// It is somebody else's, as far as can be told.
    case foreign
}
