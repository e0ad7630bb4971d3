/// Picks, among the indices that would look right for each pixel, those that LZW packs best.
///
/// A pixel that has not changed may be transparent or be drawn again, and one on an edge may take either
/// of two near colours. At each step, this encoder takes the longest string in its table that the options allow.
struct LZWOptimizer {
    /// The indices that one pixel may have. They need not differ, but equal ones must be neighbours, or they are tried twice.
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

        /// Of two strings that are equally long, the older is taken. Fewer strings then grow, and they grow longer.
        func better(_ other: Match) -> Match { rank > other.rank ? self : other }

        private var rank: Int { length &* (LZWPacker.codeLimit + 1) &- code }
    }

    /// Where a code's string is kept.
    private struct Entry {
        /// Its place in `extensions`.
        let slot: Int
        /// A pixel at which it has been chosen already.
        let origin: Int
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
        var indices = [UInt8](repeating: filler, count: options.count)
        let codes = extensions.withUnsafeMutableBufferPointer { [codeSize] extensions in
            indices.withUnsafeMutableBufferPointer { indices in
                Pass(options: options, extensions: extensions, indices: indices, codeSize: codeSize)
                    .encode(filler: filler)
            }
        }
        return (indices, codes)
    }

    /// The work on one patch.
    private struct Pass {
        let options: UnsafeBufferPointer<Options>
        let extensions: UnsafeMutableBufferPointer<UInt16>
        let indices: UnsafeMutableBufferPointer<UInt8>
        let codeSize: Int

        /// Sets `indices`, and returns their codes. It leaves the table empty.
        func encode(filler: UInt8) -> [UInt16] {
            var codes: [UInt16] = []
            var start = 0
            while start < options.count {
                start = encodeUntilTableIsFull(from: start, filler: filler, into: &codes)
            }
            return codes
        }

        /// Returns the first pixel that has no index yet.
        private func encodeUntilTableIsFull(from first: Int, filler: UInt8, into codes: inout [UInt16]) -> Int
        {
            // The codes below this are the single indices, "clear" and "end".
            let firstCode = (1 << codeSize) + 2
            var entries: [Entry] = []
            defer { for entry in entries { extensions[entry.slot] = 0 } }
            // The codes for one filler, two fillers, and so on.
            var fillerCodes = [Int(filler)]
            // An empty table has only single indices.
            indices[first] = options[first].first
            var last = Match(code: Int(indices[first]), length: 1)
            codes.append(UInt16(last.code))
            var start = first + 1
            while start < options.count, firstCode + entries.count < LZWPacker.codeLimit {
                let newCode = firstCode + entries.count
                let fillerCount = countPixels(from: start, thatMustBe: filler, atMost: fillerCodes.count)
                let prefix =
                    fillerCount > 0 ? Match(code: fillerCodes[fillerCount - 1], length: fillerCount) : nil

                // The table gains the last string, followed by the first index of this one. If the two strings start alike,
                // this one may use that at once.
                let origin = start - last.length
                let repeatSlot = slot(after: last.code, indices[origin])
                let displaced = exchange(&extensions[repeatSlot], with: UInt16(newCode))
                let match = longestMatch(at: start, startingWith: prefix)
                extensions[repeatSlot] = displaced

                if match.code < firstCode {
                    indices[start] = UInt8(match.code)
                } else {
                    let source = match.code == newCode ? origin : entries[match.code - firstCode].origin
                    copy(match.length, from: source, to: start)
                }
                let entry = Entry(slot: slot(after: last.code, indices[start]), origin: origin)
                extensions[entry.slot] = UInt16(newCode)
                entries.append(entry)
                if last.code == fillerCodes.last, indices[start] == filler { fillerCodes.append(newCode) }

                codes.append(UInt16(match.code))
                start += match.length
                last = match
            }
            return start
        }

        private func slot(after code: Int, _ index: UInt8) -> Int { code &<< codeSize | Int(index) }

        /// Repeats some indices. The last of them may be the one at `destination`, which is the same as the first.
        private func copy(_ count: Int, from origin: Int, to destination: Int) {
            guard let base = indices.baseAddress else { return }
            base[destination] = base[origin]
            (base + destination).update(from: base + origin, count: count)
        }

        /// How many pixels in a row have no option but `index`.
        private func countPixels(from start: Int, thatMustBe index: UInt8, atMost limit: Int) -> Int {
            UnsafeRawBufferPointer(options).countWords(
                from: start, equalTo: Options(only: index).word, atMost: min(limit, options.count - start))
        }

        /// A depth-first search of the table. `prefix` is a string that the match is known to start with.
        private func longestMatch(at start: Int, startingWith prefix: Match?) -> Match {
            let rest = UnsafeBufferPointer(rebasing: options[start...])
            if let prefix { return follow(prefix, through: rest) }
            func best(startingWith index: UInt8) -> Match {
                follow(Match(code: Int(index), length: 1), through: rest)
            }
            let option = rest[0]
            var match = best(startingWith: option.first)
            if option.second != option.first { match = match.better(best(startingWith: option.second)) }
            if option.third != option.second { match = match.better(best(startingWith: option.third)) }
            return match
        }

        /// Lengthens a string in every way that the table and the options allow, and returns the best.
        private func follow(_ start: Match, through options: UnsafeBufferPointer<Options>) -> Match {
            var match = start
            var best = start
            while match.length < options.count {
                let option = options[match.length]
                let longer = match.length &+ 1
                let first = Int(extensions[slot(after: match.code, option.first)])
                let second = Int(extensions[slot(after: match.code, option.second)])
                let third = Int(extensions[slot(after: match.code, option.third)])
                // This loop goes on with one of the ways that the table has. Any others are followed by recursion.
                let next = max(first, second, third)
                if next == 0 { break }
                if Self.isOtherWay(first, than: next) {
                    best = best.better(follow(Match(code: first, length: longer), through: options))
                }
                if Self.isOtherWay(second, than: next), second != first {
                    best = best.better(follow(Match(code: second, length: longer), through: options))
                }
                if Self.isOtherWay(third, than: next), third != second {
                    best = best.better(follow(Match(code: third, length: longer), through: options))
                }
                match = Match(code: next, length: longer)
            }
            return best.better(match)
        }

        /// Whether a code is neither 0 nor `highest`. One comparison tells both, as 0 wraps round.
        private static func isOtherWay(_ code: Int, than highest: Int) -> Bool {
            UInt(bitPattern: code &- 1) < UInt(bitPattern: highest &- 1)
        }
    }
}
