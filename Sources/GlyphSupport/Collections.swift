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

// Every value of a curve is found through these, so other modules must be able to specialise them.

extension Array {
    /// The index of the first element for which `isPast` holds, given that it holds for all later ones.
    @inlinable
    package func partitionPoint(where isPast: (Element) -> Bool) -> Int {
        indices.partitionPoint { isPast(self[$0]) }
    }
}

extension Range<Int> {
    /// The first number for which `isPast` holds, given that it holds for all later ones; the upper bound if none.
    @inlinable
    package func partitionPoint(where isPast: (Int) -> Bool) -> Int {
        var low = lowerBound
        var high = upperBound
        while low < high {
            let middle = (low + high) / 2
            if isPast(middle) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}

extension Sequence {
    /// The elements in order, less any whose key an earlier one has.
    @inlinable
    package func uniqued<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen = Set<Key>()
        return filter { seen.insert(key($0)).inserted }
    }
}
