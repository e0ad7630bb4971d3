/// Picks, among the indices that would look right for each pixel, those that LZW packs best.
///
/// A pixel that has not changed may be transparent or be drawn again, and one on an edge may take either
/// of two near colours. This keeps the same string table that giflib's encoder will build, and at each
/// step takes the longest string in it that the options allow.
struct StringChooser {
    /// The indices that one pixel may have, the most wanted first. They need not differ.
    struct Options {
        let first, second, third: UInt8
    }

    /// giflib empties its table when this code would be next.
    private static let codeLimit = 4095

    private let codeSize: Int
    /// For a string's code and one more index, the code of the longer string, or 0.
    private var extensions: [UInt16]
    /// For each code in use, its slot in `extensions`.
    private var slots: [Int] = []

    init(codeSize: Int) {
        (self.codeSize, extensions) = (codeSize, Array(repeating: 0, count: 4096 << codeSize))
    }

    mutating func choose(from options: [Options]) -> [UInt8] {
        let (firstCode, mask) = (1 << codeSize + 2, 1 << codeSize - 1)
        var chosen = [UInt8](repeating: 0, count: options.count)
        var (position, previous) = (0, Int?.none)
        empty()
        while position < options.count {
            if firstCode + slots.count >= Self.codeLimit {
                empty()
                previous = nil
            }
            let (found, length) = longestString(in: options, from: position)
            var code = found
            for offset in (0..<length).reversed() {
                let slot = code < firstCode ? code : slots[code - firstCode]
                (chosen[position + offset], code) = (UInt8(slot & mask), slot >> codeSize)
            }
            if let previous {
                let slot = previous << codeSize | Int(chosen[position])
                extensions[slot] = UInt16(firstCode + slots.count)
                slots.append(slot)
            }
            (position, previous) = (position + length, found)
        }
        return chosen
    }

    private mutating func empty() {
        for slot in slots { extensions[slot] = 0 }
        slots.removeAll(keepingCapacity: true)
    }

    /// A depth-first search of the table, which has at most 4,096 strings.
    private func longestString(in options: [Options], from start: Int) -> (code: Int, length: Int) {
        options.withUnsafeBufferPointer { options in
            extensions.withUnsafeBufferPointer { extensions in
                var best = (code: 0, length: 0)
                func search(_ code: Int, _ length: Int) {
                    var (code, length) = (code, length)
                    while true {
                        if length > best.length { best = (code, length) }
                        guard start + length < options.count else { return }
                        let (option, row) = (options[start + length], code << codeSize)
                        let first = Int(extensions[row | Int(option.first)])
                        let second =
                            option.second == option.first ? 0 : Int(extensions[row | Int(option.second)])
                        let third =
                            option.third == option.second ? 0 : Int(extensions[row | Int(option.third)])
                        let next = first != 0 ? first : second != 0 ? second : third
                        guard next != 0 else { return }
                        if second != 0, second != next { search(second, length + 1) }
                        if third != 0, third != next { search(third, length + 1) }
                        (code, length) = (next, length + 1)
                    }
                }
                let option = options[start]
                search(Int(option.first), 1)
                if option.second != option.first { search(Int(option.second), 1) }
                if option.third != option.second { search(Int(option.third), 1) }
                return best
            }
        }
    }
}

extension StringChooser.Options {
    init(only index: UInt8) { self.init(first: index, second: index, third: index) }
}
