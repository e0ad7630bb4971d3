/// The strings of indices that an LZW encoder has learnt, as a tree. Each is an earlier one, followed by one index.
struct StringTable {
    private struct Entry {
        var parent: UInt16 = 0
        /// Of the strings that are one longer; 0 if there is none.
        var firstChild: UInt16 = 0
        var nextSibling: UInt16 = 0
        var lastIndex: UInt8 = 0
    }

    private static let capacity = 4096

    private let codeSize: Int
    private var entries = [Entry](repeating: Entry(), count: capacity)
    /// By a string's code and one more index, the code of the longer string, or 0.
    private var longer: [UInt16]
    private(set) var nextCode: Int

    /// - Parameter codeSize: The bits in an index.
    init(codeSize: Int) {
        self.codeSize = codeSize
        longer = Array(repeating: 0, count: Self.capacity << codeSize)
        nextCode = (1 << codeSize) + 2
    }

    /// The codes below this are the single indices, "clear" and "end".
    private var firstCode: Int { (1 << codeSize) + 2 }

    mutating func empty() {
        for entry in entries[firstCode..<nextCode] { longer[slot(Int(entry.parent), entry.lastIndex)] = 0 }
        for code in 0..<firstCode { entries[code].firstChild = 0 }
        nextCode = firstCode
    }

    mutating func add(_ code: Int, followedBy index: UInt8) {
        entries[nextCode] = Entry(
            parent: UInt16(code), nextSibling: entries[code].firstChild, lastIndex: index)
        entries[code].firstChild = UInt16(nextCode)
        longer[slot(code, index)] = UInt16(nextCode)
        nextCode += 1
    }

    func code(of code: Int, followedBy index: UInt8) -> Int? { Self.present(longer[slot(code, index)]) }
    func firstChild(of code: Int) -> Int? { Self.present(entries[code].firstChild) }
    func nextSibling(of code: Int) -> Int? { Self.present(entries[code].nextSibling) }
    func lastIndex(of code: Int) -> UInt8 { entries[code].lastIndex }

    /// Writes the end of a string into some places of `indices`.
    func spell(_ code: Int, endingAt end: Int, from start: Int, into indices: inout [UInt8]) {
        var code = code
        for place in (start..<end).reversed() {
            indices[place] = entries[code].lastIndex
            code = Int(entries[code].parent)
        }
    }

    private func slot(_ code: Int, _ index: UInt8) -> Int { code &<< codeSize | Int(index) }

    private static func present(_ code: UInt16) -> Int? { code == 0 ? nil : Int(code) }
}
