import GlyphSupport

extension TextLayout {
    /// The indices of the clusters before which a line may end, by the Unicode Line Breaking Algorithm.
    package func breakOpportunities(language: String?) throws(Diagnostic) -> Set<Int> {
        var scalars: [Unicode.Scalar] = []
        var starts: [Int] = []
        for cluster in clusters {
            starts.append(scalars.count)
            scalars += (cluster.text + cluster.invisibles.after).unicodeScalars
        }
        let boundaries = try Boundaries.lines.find(in: scalars, language: language)
        return Set(starts.indices.dropFirst().filter { boundaries.contains(starts[$0]) })
    }
}
