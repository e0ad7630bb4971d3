extension Array {
    /// The index of the first element for which `isPast` holds, given that it holds for all later ones.
    package func partitionPoint(where isPast: (Element) -> Bool) -> Int {
        var low = 0
        var high = count
        while low < high {
            let middle = (low + high) / 2
            if isPast(self[middle]) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}

extension Range<Int> {
    /// The first number for which `isPast` holds, given that it holds for all later ones; the upper bound if none.
    package func partitionPoint(where isPast: (Int) -> Bool) -> Int {
        var rest = self
        while !rest.isEmpty {
            let middle = (rest.lowerBound + rest.upperBound) / 2
            rest = isPast(middle) ? rest.lowerBound..<middle : middle + 1..<rest.upperBound
        }
        return rest.lowerBound
    }
}
