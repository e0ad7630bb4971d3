/// Turns CSS into component values, recovering from errors as CSS Syntax Level 3 says.
struct Tokenizer {
    /// Brackets nested deeper than this are kept as bad tokens, which bounds every recursion over the result.
    private static let depthLimit = 48

    private let bytes: [UInt8]
    private let place: (Int) -> Int
    private var index = 0

    /// - Parameter place: Gives the source offset of a byte.
    static func tokens(in bytes: [UInt8], place: @escaping (Int) -> Int) -> [Token] {
        var tokenizer = Tokenizer(bytes: bytes, place: place)
        return tokenizer.values(until: nil, depth: 0).tokens
    }

    /// The tokens of an attribute's value, all placed at `offset`.
    static func tokens(in text: String, at offset: Int) -> [Token] {
        tokens(in: Array(text.utf8)) { _ in offset }
    }

    private func peek(_ distance: Int = 0) -> UInt8 {
        index + distance < bytes.count ? bytes[index + distance] : 0
    }
    private func isAt(_ symbol: Unicode.Scalar, _ distance: Int = 0) -> Bool {
        peek(distance) == UInt8(ascii: symbol)
    }
    private func isDigit(_ distance: Int = 0) -> Bool { (0x30...0x39).contains(peek(distance)) }
    private func isEscape(_ distance: Int = 0) -> Bool { isAt("\\", distance) && !isAt("\n", distance + 1) }
    private var isSpace: Bool { peek() == 0x20 || (0x09...0x0D).contains(peek()) }

    private func isLetter(_ distance: Int) -> Bool {
        (0x61...0x7A).contains(peek(distance) | 0x20) || peek(distance) >= 0x80 || isAt("_", distance)
            || isEscape(distance)
    }

    private func startsName(_ distance: Int = 0) -> Bool {
        isLetter(distance) || isAt("-", distance) && (isLetter(distance + 1) || isAt("-", distance + 1))
    }

    private var startsNumber: Bool {
        let sign = isAt("+") || isAt("-") ? 1 : 0
        return isDigit(sign) || isAt(".", sign) && isDigit(sign + 1)
    }

    private mutating func values(until closer: Unicode.Scalar?, depth: Int) -> (
        tokens: [Token], isClosed: Bool
    ) {
        var tokens: [Token] = []
        while index < bytes.count {
            if let closer, isAt(closer) {
                index += 1
                return (tokens, true)
            }
            guard var token = next() else { continue }
            let end: Unicode.Scalar? =
                switch token.kind {
                case .function, .parentheses: ")"
                case .brackets: "]"
                case .braces: "}"
                default: nil
                }
            if let end {
                if depth < Self.depthLimit {
                    (token.children, token.isClosed) = values(until: end, depth: depth + 1)
                } else {
                    token.kind = .bad
                }
            }
            tokens.append(token)
        }
        return (tokens, false)
    }

    /// `nil` for a comment, or for the HTML comment marks that old style sheets hide in.
    private mutating func next() -> Token? {
        var token = Token(kind: .delimiter, offset: place(index))
        if isSpace {
            token.kind = .space
            while isSpace {
                if isAt("\n") { token.text = "\n" }
                index += 1
            }
        } else if isAt("/"), isAt("*", 1) {
            index += 2
            while index < bytes.count, !(isAt("*") && isAt("/", 1)) { index += 1 }
            index += 2
            return nil
        } else if isAt("<") && bytes[index...].starts(with: "<!--".utf8)
            || isAt("-") && isAt("-", 1) && isAt(">", 2)
        {
            index += isAt("<") ? 4 : 3
            return nil
        } else if startsNumber {
            readNumeric(into: &token)
        } else if startsName() {
            readIdentLike(into: &token)
        } else if isAt("\"") || isAt("'") {
            readString(into: &token)
        } else if isAt("@") && startsName(1) || isAt("#") && (isLetter(1) || isDigit(1) || isAt("-", 1)) {
            // A hash that could not be an identifier, such as #1a, is marked as not closed: it is no id selector.
            (token.kind, token.isClosed) = (isAt("@") ? .atKeyword : .hash, startsName(1))
            index += 1
            token.text = name()
        } else {
            switch Unicode.Scalar(peek()) {
            case "(": token.kind = .parentheses
            case "[": token.kind = .brackets
            case "{": token.kind = .braces
            case ")", "]", "}": (token.kind, token.text) = (.bad, String(Unicode.Scalar(peek())))
            default: token.text = String(Unicode.Scalar(peek()))
            }
            index += 1
        }
        return token
    }

    private mutating func readNumeric(into token: inout Token) {
        let start = index
        if isAt("+") || isAt("-") { index += 1 }
        while isDigit() { index += 1 }
        if isAt("."), isDigit(1) { repeat { index += 1 } while isDigit() }
        if isAt("e") || isAt("E"), isDigit(1) || (isAt("+", 1) || isAt("-", 1)) && isDigit(2) {
            index += 2
            while isDigit() { index += 1 }
        }
        token.number = min(
            max(Double(String(decoding: bytes[start..<index], as: UTF8.self)) ?? 0, -1e30), 1e30)
        if startsName() {
            (token.kind, token.text) = (.dimension, name().asciiLowercased)
        } else {
            token.kind = isAt("%") ? .percentage : .number
            if isAt("%") { index += 1 }
        }
    }

    private mutating func readIdentLike(into token: inout Token) {
        (token.kind, token.text) = (.ident, name())
        guard isAt("(") else { return }
        index += 1
        token.kind = .function
        guard token.functionName == "url" else { return }
        while isSpace { index += 1 }
        guard !isAt("\""), !isAt("'") else { return }
        var address: [UInt8] = []
        while index < bytes.count, !isAt(")") { take(into: &address) }
        index += 1
        while address.last.map({ $0 <= 0x20 }) == true { address.removeLast() }
        let isBroken = address.contains { $0 <= 0x20 || $0 == 0x22 || $0 == 0x27 || $0 == 0x28 }
        (token.kind, token.text) = (isBroken ? .bad : .url, String(decoding: address, as: UTF8.self))
    }

    private mutating func readString(into token: inout Token) {
        let quote = peek()
        var content: [UInt8] = []
        index += 1
        while index < bytes.count, peek() != quote, !isAt("\n") {
            if isAt("\\"), isAt("\n", 1) { index += 2 } else { take(into: &content) }
        }
        (token.kind, token.text) = (isAt("\n") ? .bad : .string, String(decoding: content, as: UTF8.self))
        if peek() == quote { index += 1 }
    }

    private mutating func name() -> String {
        var content: [UInt8] = []
        while isLetter(0) || isDigit() || isAt("-") { take(into: &content) }
        return String(decoding: content, as: UTF8.self)
    }

    /// Moves one byte, or the character that an escape stands for, into `content`.
    private mutating func take(into content: inout [UInt8]) {
        if isEscape() {
            index += 1
            let digits = bytes[min(index, bytes.count)...].prefix(6).prefix {
                Character(Unicode.Scalar($0)).isHexDigit
            }
            if let value = UInt32(String(decoding: digits, as: UTF8.self), radix: 16) {
                content += (Unicode.Scalar(value) ?? "\u{FFFD}").utf8
                index += digits.count
                if isSpace { index += 1 }
                return
            }
        }
        if index < bytes.count { content.append(bytes[index]) }
        index += 1
    }
}
