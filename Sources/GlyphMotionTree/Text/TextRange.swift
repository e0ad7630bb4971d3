/// Neighbouring clusters of one text of a row.
package struct TextRange: Sendable {
    package let text: Int
    package let clusters: Range<Int>

    package init(text: Int, clusters: Range<Int>) {
        self.text = text
        self.clusters = clusters
    }

    /// The range of each cluster by itself.
    package var singles: [TextRange] { clusters.map { TextRange(text: text, clusters: $0..<$0 + 1) } }

    package var first: ClusterIndex { ClusterIndex(clusters.lowerBound, inText: text) }
}

/// One cluster of one text of a row.
package struct ClusterIndex: Hashable, Sendable {
    package let text, index: Int

    package init(_ index: Int, inText text: Int) {
        self.text = text
        self.index = index
    }
}
