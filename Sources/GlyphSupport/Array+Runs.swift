extension Array {
    /// The longest stretches of neighbours that have equal keys.
    ///
    /// It runs for every unit of a text, so other modules must be able to specialise it.
    @inlinable
    package func runs<Key: Equatable>(by key: (Element) -> Key) -> [(key: Key, elements: ArraySlice<Element>)]
    {
        var runs: [(key: Key, elements: ArraySlice<Element>)] = []
        var rest = self[...]
        while let first = rest.first {
            let firstKey = key(first)
            let run = rest.prefix { key($0) == firstKey }
            runs.append((firstKey, run))
            rest = rest.dropFirst(run.count)
        }
        return runs
    }
}
