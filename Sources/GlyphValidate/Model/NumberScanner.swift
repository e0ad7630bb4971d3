extension String {
    /// The numbers of an SVG list, with commas or spaces between them; `nil` if there is anything else.
    var numberList: [Double]? {
        var scanner = NumberScanner(self)
        var numbers: [Double] = []
        while let number = scanner.number() { numbers.append(number) }
        return scanner.isAtEnd ? numbers : nil
    }
}

/// Reads numbers as SVG attributes write them, where "1-2.5.5" is three.
struct NumberScanner {
    private let bytes: [UInt8]
    private var index = 0

    init(_ text: String) { bytes = Array(text.utf8) }

    var isAtEnd: Bool { index == bytes.count }

    /// The next byte that is no separator, which is then passed.
    mutating func byte() -> UInt8? {
        skipSeparators()
        guard !isAtEnd else { return nil }
        index += 1
        return bytes[index - 1]
    }

    mutating func number() -> Double? {
        skipSeparators()
        var end = index
        func skip(_ characters: StaticString) -> Bool {
            let isNext = end < bytes.count && characters.withUTF8Buffer { $0.contains(bytes[end]) }
            if isNext { end += 1 }
            return isNext
        }
        _ = skip("+-")
        while skip("0123456789") {}
        if skip(".") { while skip("0123456789") {} }
        let mantissaEnd = end
        if skip("eE") {
            _ = skip("+-")
            if skip("0123456789") { while skip("0123456789") {} } else { end = mantissaEnd }
        }
        guard end > index, let value = Double(String(decoding: bytes[index..<end], as: UTF8.self)),
            value.isFinite
        else { return nil }
        index = end
        return value
    }

    private mutating func skipSeparators() {
        while index < bytes.count, bytes[index] <= 0x20 || bytes[index] == UInt8(ascii: ",") { index += 1 }
    }
}
