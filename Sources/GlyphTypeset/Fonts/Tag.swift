/// Four ASCII characters that name an OpenType table, axis, feature or script.
struct Tag: Hashable, ExpressibleByStringLiteral, CustomStringConvertible {
    let rawValue: UInt32

    init(_ rawValue: UInt32) { self.rawValue = rawValue }

    init(stringLiteral text: String) { rawValue = text.utf8.reduce(0) { $0 << 8 | UInt32($1) } }

    init?(parsing text: some StringProtocol) {
        guard text.utf8.count == 4, text.allSatisfy({ $0.isLetter || $0.isNumber }), text.count == 4 else {
            return nil
        }
        self.init(stringLiteral: String(text))
    }

    var description: String {
        String(decoding: [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: rawValue >> $0) }, as: UTF8.self)
    }
}
