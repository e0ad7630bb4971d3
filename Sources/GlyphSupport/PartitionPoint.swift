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
