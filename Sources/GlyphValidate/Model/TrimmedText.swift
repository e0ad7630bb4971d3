extension Collection<UInt8> where Self: BidirectionalCollection {
    /// The bytes as text, less XML white space at either end.
    var trimmedText: String {
        guard let first = firstIndex(where: { $0 > 0x20 }), let last = lastIndex(where: { $0 > 0x20 }) else {
            return ""
        }
        return String(decoding: self[first...last], as: UTF8.self)
    }
}
