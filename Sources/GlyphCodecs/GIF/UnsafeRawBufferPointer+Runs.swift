extension UnsafeRawBufferPointer {
    /// How many words of 32 bits in a row equal `word`. The buffer holds at least `start + limit` words.
    @inline(__always)
    func countWords(from start: Int, equalTo word: UInt32, atMost limit: Int) -> Int {
        let twoWords = UInt64(word) &* 0x1_0000_0001
        func difference(at index: Int) -> UInt64 {
            loadUnaligned(fromByteOffset: index &* 4, as: UInt64.self) ^ twoWords
        }
        let end = start + limit
        var index = start
        // Four words at a time, then one.
        while index &+ 4 <= end, difference(at: index) | difference(at: index &+ 2) == 0 { index &+= 4 }
        while index < end, load(fromByteOffset: index &* 4, as: UInt32.self) == word { index &+= 1 }
        return index - start
    }
}
