extension Comparable {
    /// The value, held within `range`.
    @inlinable
    package func clamped(to range: ClosedRange<Self>) -> Self {
        min(max(self, range.lowerBound), range.upperBound)
    }
}
