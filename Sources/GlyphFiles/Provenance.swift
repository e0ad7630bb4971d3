/// Where a file came from that stands in the place of an output.
package enum Provenance: Equatable, Sendable {
    /// Glyphcast made it.
    case made
    /// Glyphcast made it, but for another job than this one.
    case madeForAnotherJob
    /// Glyphcast made it, and somebody has changed it since.
    case edited
    /// Glyphcast made it together with the file at a path, and somebody has changed one of the two.
    case editedOrItsPartnerWas(String)
    /// It is somebody else's, as far as can be told.
    case foreign
}
