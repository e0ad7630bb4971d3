/// Picks, among the indices that would look right for each pixel, those that LZW packs best.
///
/// A pixel that has not changed may be transparent or be drawn again, and one on an edge may take either
/// of two near colours. This is an LZW encoder that, at each
/// step, takes the longest string in its table that the options allow.
struct LZWOptimizer {
    /// The indices that one pixel may have, the most wanted first. They need not differ.
    struct Options {
        /// All three in one word, which is quick to fill and to compare.
        let word: UInt32

        init(first: UInt8, second: UInt8, third: UInt8) {
            word = UInt32(first) | UInt32(second) << 8 | UInt32(third) << 16
        }

        init(only index: UInt8) { self.init(first: index, second: index, third: index) }

        var first: UInt8 { UInt8(truncatingIfNeeded: word) }
        var second: UInt8 { UInt8(truncatingIfNeeded: word >> 8) }
        var third: UInt8 { UInt8(truncatingIfNeeded: word >> 16) }
    }

    /// A string of indices that is in the table.
    private struct Match {
        var code: Int
        var length: Int
    }

    private let codeSize: Int
    /// For a string's code and one more index, the code of the longer string, or 0.
    ///
    /// A place in this array is called a slot. Its high bits are the code, and its low `codeSize` bits the index.
    private var extensions: [UInt16]

    init(codeSize: Int) {
        self.codeSize = codeSize
        extensions = Array(repeating: 0, count: (LZWPacker.codeLimit + 1) << codeSize)
    }

    /// - Parameter filler: The index whose long runs make up most of a patch. They are crossed in one step.
    mutating func choose(from options: UnsafeBufferPointer<Options>, filler: UInt8) -> (
        indices: [UInt8], codes: [UInt16]
    ) {
        let codeSize = codeSize
        let indexMask = (1 << codeSize) - 1
        // The codes below this are the single indices, "clear" and "end".
        let firstCode = (1 << codeSize) + 2
        var chosen = [UInt8](repeating: filler, count: options.count)
        var codes: [UInt16] = []
        // For each code from `firstCode` on, the slot that holds it.
        var slots: [Int] = []
        // The codes for one filler, two fillers, and so on.
        var fillerCodes = [Int(filler)]
        extensions.withUnsafeMutableBufferPointer { extensions in
            var search = Search(options: options, extensions: extensions, codeSize: codeSize)
            var previousCode: Int?
            while search.start < options.count {
                if firstCode + slots.count >= LZWPacker.codeLimit {
                    for slot in slots { extensions[slot] = 0 }
                    slots = []
                    fillerCodes = [Int(filler)]
                    previousCode = nil
                }
                let newCode = firstCode + slots.count
                let fillerCount = search.countPixels(thatMustBe: filler, atMost: fillerCodes.count)
                let prefix =
                    fillerCount > 0 ? Match(code: fillerCodes[fillerCount - 1], length: fillerCount) : nil
                let firstIndex = search.findLongest(after: previousCode, newCode: newCode, prefix: prefix)
                let best = search.best

                // The encoder now adds the previous string, followed by this one's first index, to its table.
                if let previousCode {
                    if previousCode == fillerCodes.last, firstIndex == filler { fillerCodes.append(newCode) }
                    let slot = (previousCode << codeSize) | firstIndex
                    extensions[slot] = UInt16(newCode)
                    slots.append(slot)
                }

                // The string is spelt out from its end. Its leading fillers are in place already.
                var code = best.code
                for position in (search.start + fillerCount..<search.start + best.length).reversed() {
                    let slot = code < firstCode ? code : slots[code - firstCode]
                    chosen[position] = UInt8(truncatingIfNeeded: slot & indexMask)
                    code = slot >> codeSize
                }
                codes.append(UInt16(best.code))
                search.start += best.length
                previousCode = best.code
            }
            for slot in slots { extensions[slot] = 0 }
        }
        return (chosen, codes)
    }

    /// A depth-first search of the table, which has at most 4,096 strings.
    private struct Search {
        let options: UnsafeBufferPointer<Options>
        let extensions: UnsafeMutableBufferPointer<UInt16>
        let codeSize: Int
        /// The first pixel that has no index yet.
        var start = 0
        var best = Match(code: 0, length: 0)

        /// How many pixels in a row, from `start`, have no option but `index`.
        func countPixels(thatMustBe index: UInt8, atMost limit: Int) -> Int {
            let only = Options(only: index)
            let limit = min(limit, options.count - start)
            var count = 0
            while count < limit, options[start &+ count].word == only.word { count &+= 1 }
            return count
        }

        /// Sets `best`, and returns its first index. `prefix` is a string that it is known to start with.
        mutating func findLongest(after previousCode: Int?, newCode: Int, prefix: Match?) -> Int {
            var winner = 0
            best = Match(code: 0, length: 0)
            func tryIndex(_ index: UInt8) {
                // The encoder learns the previous string and this index before it reads on, and may use that at once.
                let slot = previousCode.map { ($0 << codeSize) | Int(index) }
                if let slot { extensions[slot] = UInt16(newCode) }
                let lengthToBeat = best.length
                follow(prefix ?? Match(code: Int(index), length: 1))
                if best.length > lengthToBeat { winner = Int(index) }
                if let slot { extensions[slot] = 0 }
            }
            let option = options[start]
            tryIndex(option.first)
            if option.second != option.first { tryIndex(option.second) }
            if option.third != option.second { tryIndex(option.third) }
            return winner
        }

        /// Lengthens a string in every way that the table and the options allow, and keeps the longest in `best`.
        private mutating func follow(_ match: Match) {
            var match = match
            while start &+ match.length < options.count {
                let option = options[start &+ match.length]
                let row = match.code &<< codeSize
                let longer = match.length &+ 1
                let first = Int(extensions[row | Int(option.first)])
                let hasNoChoice = option.first == option.third && option.first == option.second
                if hasNoChoice {
                    if first == 0 { break }
                    match = Match(code: first, length: longer)
                    continue
                }
                let second = option.second == option.first ? 0 : Int(extensions[row | Int(option.second)])
                let third = option.third == option.second ? 0 : Int(extensions[row | Int(option.third)])
                // This loop goes on with the most wanted way that the table has. Any others are followed by recursion.
                var next = first
                if next == 0 { next = second }
                if next == 0 { next = third }
                if next == 0 { break }
                if second != 0, second != next { follow(Match(code: second, length: longer)) }
                if third != 0, third != next { follow(Match(code: third, length: longer)) }
                match = Match(code: next, length: longer)
            }
            if match.length > best.length { best = match }
        }
    }
}
