extension Collection<UInt8> where Self: BidirectionalCollection {
    /// The bytes as text, without XML white space at either end.
    package var trimmedText: String {
        guard let first = firstIndex(where: { !$0.isSpaceOrControl }),
            let last = lastIndex(where: { !$0.isSpaceOrControl })
        else { return "" }
        return String(decoding: self[first...last], as: UTF8.self)
    }
}
