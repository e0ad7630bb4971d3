/// New bytes in the place of some of a page's source.
package struct Edit: Sendable {
    let range: Range<Int>
    let bytes: [UInt8]

    init(replacing range: Range<Int>, with bytes: [UInt8] = []) {
        self.range = range
        self.bytes = bytes
    }

    init(inserting bytes: [UInt8], at offset: Int) { self.init(replacing: offset..<offset, with: bytes) }
}

extension [UInt8] {
    /// The bytes after some edits that do not overlap. Insertions at one place keep their order.
    func applying(_ edits: [Edit]) -> [UInt8] {
        guard !edits.isEmpty else { return self }
        var result: [UInt8] = []
        result.reserveCapacity(count + edits.reduce(0) { $0 + $1.bytes.count })
        var copied = 0
        for edit in edits.sorted(by: {
            ($0.range.lowerBound, $0.range.count) < ($1.range.lowerBound, $1.range.count)
        }) {
            result += self[copied..<Swift.max(edit.range.lowerBound, copied)]
            result += edit.bytes
            copied = Swift.max(edit.range.upperBound, copied)
        }
        return result + self[copied...]
    }
}
