/// Reads numbers as SVG attributes write them, where "1-2.5.5" is three numbers: 1, -2.5 and .5.
struct NumberScanner {
    private let bytes: [UInt8]
    private var index = 0

    init(_ text: String) {
        bytes = Array(text.utf8)
    }

    var isAtEnd: Bool { index == bytes.count }

    /// Reads the next byte that is not a separator, such as the letter of a path command.
    mutating func readByte() -> UInt8? {
        skipSeparators()
        guard !isAtEnd else { return nil }
        let byte = bytes[index]
        index += 1
        return byte
    }

    /// Reads numbers until something else comes.
    mutating func readNumbers() -> [Double] {
        var numbers: [Double] = []
        while let number = readNumber() { numbers.append(number) }
        return numbers
    }

    private mutating func readNumber() -> Double? {
        skipSeparators()
        let start = index
        skip(oneOf: "+-")
        skipDigits()
        if skip(oneOf: ".") { skipDigits() }
        skipExponent()
        guard index > start else { return nil }
        guard let value = Double(String(decoding: bytes[start..<index], as: UTF8.self)), value.isFinite else {
            index = start
            return nil
        }
        return value
    }

    /// An "e" with no digits after it is not part of the number, and is left unread.
    private mutating func skipExponent() {
        let start = index
        guard skip(oneOf: "eE") else { return }
        skip(oneOf: "+-")
        let digitsStart = index
        skipDigits()
        if index == digitsStart { index = start }
    }

    @discardableResult
    private mutating func skip(oneOf characters: StaticString) -> Bool {
        guard !isAtEnd else { return false }
        let byte = bytes[index]
        guard characters.withUTF8Buffer({ $0.contains(byte) }) else { return false }
        index += 1
        return true
    }

    private mutating func skipDigits() {
        while !isAtEnd, bytes[index].isASCIIDigit { index += 1 }
    }

    private mutating func skipSeparators() {
        while !isAtEnd, bytes[index].isSpaceOrControl || bytes[index] == UInt8(ascii: ",") { index += 1 }
    }
}

extension String {
    /// The numbers of an SVG list, with commas or spaces between them; `nil` if there is anything else.
    package var numberList: [Double]? {
        var scanner = NumberScanner(self)
        let numbers = scanner.readNumbers()
        return scanner.isAtEnd ? numbers : nil
    }
}
