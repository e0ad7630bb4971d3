/// Turns CSS into component values, recovering from errors as CSS Syntax Level 3 says.
package struct Tokenizer {
    /// The inside of a function or block.
    private struct Contents {
        let tokens: [Token]
        let isClosed: Bool
    }

    /// Brackets nested deeper than this are kept as bad tokens, which bounds every recursion over the result.
    private static let maxDepth = 48
    /// Larger numbers are clamped, so that none is infinite.
    private static let maxMagnitude = 1e30
    private static let maxEscapeDigits = 6
    private static let replacementCharacter: Unicode.Scalar = "\u{FFFD}"

    private let bytes: [UInt8]
    private let sourceOffset: (Int) -> Int
    private var index = 0

    /// - Parameter sourceOffset: Turns an index into `bytes` into an offset in the document's source.
    static func tokens(in bytes: [UInt8], sourceOffset: @escaping (Int) -> Int) -> [Token] {
        var tokenizer = Tokenizer(bytes: bytes, sourceOffset: sourceOffset)
        return tokenizer.readContents(until: nil, depth: 0).tokens
    }

    /// The tokens of an attribute's value, all placed at `offset`.
    package static func tokens(in text: String, at offset: Int) -> [Token] {
        tokens(in: Array(text.utf8)) { _ in offset }
    }

    // MARK: Looking ahead

    private var isAtEnd: Bool { index >= bytes.count }

    /// Past the end this gives a zero byte, which none of the tests below accepts.
    private func peek(ahead distance: Int = 0) -> UInt8 {
        index + distance < bytes.count ? bytes[index + distance] : 0
    }

    private func isAt(_ symbol: Unicode.Scalar, ahead distance: Int = 0) -> Bool {
        peek(ahead: distance) == UInt8(ascii: symbol)
    }

    private func isDigit(ahead distance: Int = 0) -> Bool { peek(ahead: distance).isASCIIDigit }

    private func isSign(ahead distance: Int = 0) -> Bool {
        isAt("+", ahead: distance) || isAt("-", ahead: distance)
    }

    private func isEscape(ahead distance: Int = 0) -> Bool {
        isAt("\\", ahead: distance) && !isAt("\n", ahead: distance + 1)
    }

    private var isSpace: Bool {
        let byte = peek()
        return byte == .space || (byte >= .tab && byte <= .carriageReturn)
    }

    private var isQuote: Bool { isAt("\"") || isAt("'") }

    /// In names, CSS treats an underscore, an escape and anything outside ASCII as a letter.
    private func isLetter(ahead distance: Int = 0) -> Bool {
        let byte = peek(ahead: distance)
        if byte.isASCIILowercase || byte.isASCIIUppercase || !byte.isASCII { return true }
        return isAt("_", ahead: distance) || isEscape(ahead: distance)
    }

    private func isNameCharacter(ahead distance: Int = 0) -> Bool {
        isLetter(ahead: distance) || isDigit(ahead: distance) || isAt("-", ahead: distance)
    }

    private func startsName(ahead distance: Int = 0) -> Bool {
        guard isAt("-", ahead: distance) else { return isLetter(ahead: distance) }
        return isLetter(ahead: distance + 1) || isAt("-", ahead: distance + 1)
    }

    private var startsNumber: Bool {
        let signLength = isSign() ? 1 : 0
        if isDigit(ahead: signLength) { return true }
        return isAt(".", ahead: signLength) && isDigit(ahead: signLength + 1)
    }

    private var startsExponent: Bool {
        guard isAt("e") || isAt("E") else { return false }
        return isDigit(ahead: isSign(ahead: 1) ? 2 : 1)
    }

    // MARK: Reading

    private mutating func readContents(until closer: Unicode.Scalar?, depth: Int) -> Contents {
        var tokens: [Token] = []
        while !isAtEnd {
            if let closer, isAt(closer) {
                index += 1
                return Contents(tokens: tokens, isClosed: true)
            }
            if skipComment() { continue }
            var token = readToken()
            readChildren(of: &token, depth: depth)
            tokens.append(token)
        }
        return Contents(tokens: tokens, isClosed: false)
    }

    /// Does nothing unless the token opens a function or block.
    private mutating func readChildren(of token: inout Token, depth: Int) {
        let closer: Unicode.Scalar
        switch token.kind {
        case .function, .parentheses: closer = ")"
        case .brackets: closer = "]"
        case .braces: closer = "}"
        default: return
        }
        guard depth < Self.maxDepth else {
            token.kind = .bad
            return
        }
        let contents = readContents(until: closer, depth: depth + 1)
        token.children = contents.tokens
        token.isClosed = contents.isClosed
    }

    /// Skips a comment, or one of the HTML comment marks that old style sheets are wrapped in.
    private mutating func skipComment() -> Bool {
        guard skip("/*") else { return skip("<!--") || skip("-->") }
        while !isAtEnd, !skip("*/") { index += 1 }
        return true
    }

    /// Skips `text` if it comes next, and returns whether it did.
    private mutating func skip(_ text: StaticString) -> Bool {
        let isNext = text.withUTF8Buffer { expected in
            peek() == expected[0] && bytes[index...].starts(with: expected)
        }
        if isNext { index += text.utf8CodeUnitCount }
        return isNext
    }

    private mutating func skipDigits() {
        while isDigit() { index += 1 }
    }

    private mutating func readToken() -> Token {
        var token = Token(kind: .delimiter, offset: sourceOffset(index))
        if isSpace {
            readSpace(into: &token)
        } else if startsNumber {
            readNumeric(into: &token)
        } else if startsName() {
            readIdentOrFunction(into: &token)
        } else if isQuote {
            readString(into: &token)
        } else if isAt("@"), startsName(ahead: 1) {
            index += 1
            token.kind = .atKeyword
            token.text = readName()
        } else if isAt("#"), isNameCharacter(ahead: 1) {
            index += 1
            token.kind = .hash
            token.isValidID = startsName()
            token.text = readName()
        } else {
            readPunctuation(into: &token)
        }
        return token
    }

    private mutating func readSpace(into token: inout Token) {
        token.kind = .space
        while isSpace {
            if isAt("\n") { token.hasLineBreak = true }
            index += 1
        }
    }

    private mutating func readPunctuation(into token: inout Token) {
        let symbol = Unicode.Scalar(peek())
        index += 1
        switch symbol {
        case "(": token.kind = .parentheses
        case "[": token.kind = .brackets
        case "{": token.kind = .braces
        case ")", "]", "}":
            token.kind = .bad
            token.text = String(symbol)
        default: token.text = String(symbol)
        }
    }

    private mutating func readNumeric(into token: inout Token) {
        token.number = readNumber()
        if startsName() {
            token.kind = .dimension
            token.text = readName().asciiLowercased
        } else if isAt("%") {
            token.kind = .percentage
            index += 1
        } else {
            token.kind = .number
        }
    }

    private mutating func readNumber() -> Double {
        let start = index
        if isSign() { index += 1 }
        skipDigits()
        if isAt("."), isDigit(ahead: 1) {
            index += 1
            skipDigits()
        }
        if startsExponent {
            index += 1
            if isSign() { index += 1 }
            skipDigits()
        }
        let value = Double(String(decoding: bytes[start..<index], as: UTF8.self)) ?? 0
        return min(max(value, -Self.maxMagnitude), Self.maxMagnitude)
    }

    private mutating func readIdentOrFunction(into token: inout Token) {
        token.kind = .ident
        token.text = readName()
        guard isAt("(") else { return }
        index += 1
        token.kind = .function
        guard token.functionName == "url" else { return }
        while isSpace { index += 1 }
        // With a quoted address, url() is an ordinary function that holds a string.
        if !isQuote { readUnquotedURL(into: &token) }
    }

    private mutating func readUnquotedURL(into token: inout Token) {
        var address: [UInt8] = []
        while !isAtEnd, !isAt(")") { readCharacter(into: &address) }
        index += 1
        while let last = address.last, last.isSpaceOrControl { address.removeLast() }
        token.kind = address.contains(where: Self.needsQuotesInURL) ? .bad : .url
        token.text = String(decoding: address, as: UTF8.self)
    }

    private static func needsQuotesInURL(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "\"", "'", "(": true
        default: byte.isSpaceOrControl
        }
    }

    private mutating func readString(into token: inout Token) {
        let quote = peek()
        var content: [UInt8] = []
        index += 1
        while !isAtEnd, peek() != quote, !isAt("\n") {
            // A backslash before a line break continues the string on the next line.
            if !skip("\\\n") { readCharacter(into: &content) }
        }
        token.kind = isAt("\n") ? .bad : .string
        token.text = String(decoding: content, as: UTF8.self)
        if peek() == quote { index += 1 }
    }

    private mutating func readName() -> String {
        var content: [UInt8] = []
        while isNameCharacter() { readCharacter(into: &content) }
        return String(decoding: content, as: UTF8.self)
    }

    /// Appends one byte, or the character that an escape stands for, to `content`.
    private mutating func readCharacter(into content: inout [UInt8]) {
        if isEscape() {
            index += 1
            if let scalar = readHexEscape() {
                content += scalar.utf8
                return
            }
        }
        if !isAtEnd { content.append(bytes[index]) }
        index += 1
    }

    /// Reads the digits after a backslash, and the one space that may end them.
    private mutating func readHexEscape() -> Unicode.Scalar? {
        let candidates = bytes[min(index, bytes.count)...].prefix(Self.maxEscapeDigits)
        let digits = candidates.prefix { Character(Unicode.Scalar($0)).isHexDigit }
        guard let value = UInt32(String(decoding: digits, as: UTF8.self), radix: 16) else { return nil }
        index += digits.count
        if isSpace { index += 1 }
        return Unicode.Scalar(value) ?? Self.replacementCharacter
    }
}
