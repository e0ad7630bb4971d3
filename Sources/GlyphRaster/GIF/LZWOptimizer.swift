/// Picks, among the indices that would look right for each pixel, those that LZW packs best.
///
/// A pixel that has not changed may be transparent or be drawn again, and one on an edge may take either
/// of two near colours. This keeps the same string table that giflib's encoder will build, and at each
/// step takes the longest string in it that the options allow.
struct LZWOptimizer {
    /// The indices that one pixel may have, the most wanted first. They need not differ.
    struct Options {
        /// All three in one word, which is quick to fill and to compare.
        let word: UInt32

        init(first: UInt8, second: UInt8, third: UInt8) {
            word = UInt32(first) | UInt32(second) << 8 | UInt32(third) << 16
        }

        var first: UInt8 { UInt8(truncatingIfNeeded: word) }
        var second: UInt8 { UInt8(truncatingIfNeeded: word >> 8) }
        var third: UInt8 { UInt8(truncatingIfNeeded: word >> 16) }
    }

    /// giflib empties its table when this code would be next.
    private static let codeLimit = 4095

    private let codeSize: Int
    /// For a string's code and one more index, the code of the longer string, or 0.
    private var extensions: [UInt16]

    init(codeSize: Int) {
        (self.codeSize, extensions) = (codeSize, Array(repeating: 0, count: 4096 << codeSize))
    }

    /// - Parameter filler: The index whose long runs make up most of a patch. They are crossed in one step.
    mutating func choose(from options: UnsafeBufferPointer<Options>, filler: UInt8) -> [UInt8] {
        let (codeSize, firstCode) = (codeSize, (1 << codeSize) + 2)
        let chosen = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: options.count)
        defer { chosen.deallocate() }
        // For each code in use, its slot in `extensions`.
        var slots: [Int] = []
        // The codes for one filler, two fillers, and so on.
        var runs = [Int(filler)]
        chosen.initialize(repeating: filler)
        extensions.withUnsafeMutableBufferPointer { extensions in
            var search = Search(options: options, extensions: extensions, codeSize: codeSize)
            var previous: Int?
            while search.start < options.count {
                if firstCode + slots.count >= Self.codeLimit {
                    for slot in slots { extensions[slot] = 0 }
                    (slots, runs, previous) = ([], [Int(filler)], nil)
                }
                var run = 0
                let (reach, only) = (min(runs.count, options.count - search.start), Options(only: filler))
                while run < reach, options[search.start &+ run].word == only.word { run &+= 1 }
                let first = search.findLongest(
                    after: previous, newCode: firstCode + slots.count,
                    shortcut: run > 0 ? (runs[run - 1], run) : nil)
                if let previous {
                    if previous == runs.last, first == filler { runs.append(firstCode + slots.count) }
                    extensions[previous << codeSize | first] = UInt16(firstCode + slots.count)
                    slots.append(previous << codeSize | first)
                }
                var code = search.best.code
                for position in (search.start + run..<search.start + search.best.length).reversed() {
                    let slot = code < firstCode ? code : slots[code - firstCode]
                    (chosen[position], code) = (
                        UInt8(truncatingIfNeeded: slot & (firstCode - 3)), slot >> codeSize
                    )
                }
                (search.start, previous) = (search.start + search.best.length, search.best.code)
            }
            for slot in slots { extensions[slot] = 0 }
        }
        return Array(chosen)
    }

    /// A depth-first search of the table, which has at most 4,096 strings.
    private struct Search {
        let options: UnsafeBufferPointer<Options>
        let extensions: UnsafeMutableBufferPointer<UInt16>
        let codeSize: Int
        var start = 0
        var best = (code: 0, length: 0)

        /// Sets `best`, and returns its first index. `shortcut` is a string that it is known to start with.
        mutating func findLongest(after previous: Int?, newCode: Int, shortcut: (code: Int, length: Int)?)
            -> Int
        {
            var winner = 0
            best = (0, 0)
            func tryIndex(_ index: UInt8) {
                // The encoder learns the previous string and this index before it reads on, and may use that at once.
                let slot = previous.map { $0 << codeSize | Int(index) }
                if let slot { extensions[slot] = UInt16(newCode) }
                let length = best.length
                follow(shortcut?.code ?? Int(index), shortcut?.length ?? 1)
                if best.length > length { winner = Int(index) }
                if let slot { extensions[slot] = 0 }
            }
            let option = options[start]
            tryIndex(option.first)
            if option.second != option.first { tryIndex(option.second) }
            if option.third != option.second { tryIndex(option.third) }
            return winner
        }

        private mutating func follow(_ code: Int, _ length: Int) {
            var (code, length) = (code, length)
            while start &+ length < options.count {
                let (option, row) = (options[start &+ length], code &<< codeSize)
                let first = Int(extensions[row | Int(option.first)])
                if option.first == option.third, option.first == option.second {
                    if first == 0 { break }
                    (code, length) = (first, length &+ 1)
                    continue
                }
                let second = option.second == option.first ? 0 : Int(extensions[row | Int(option.second)])
                let third = option.third == option.second ? 0 : Int(extensions[row | Int(option.third)])
                let next = first != 0 ? first : second != 0 ? second : third
                if next == 0 { break }
                if second != 0, second != next { follow(second, length &+ 1) }
                if third != 0, third != next { follow(third, length &+ 1) }
                (code, length) = (next, length &+ 1)
            }
            if length > best.length { best = (code, length) }
        }
    }
}

extension LZWOptimizer.Options {
    init(only index: UInt8) { self.init(first: index, second: index, third: index) }
}
