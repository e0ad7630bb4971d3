extension UInt8 {
    package static var tab: UInt8 { UInt8(ascii: "\t") }
    package static var lineFeed: UInt8 { UInt8(ascii: "\n") }
    package static var carriageReturn: UInt8 { UInt8(ascii: "\r") }
    package static var space: UInt8 { UInt8(ascii: " ") }

    /// XML allows no control character but tabs and line breaks, so in a parsed file this means white space.
    package var isSpaceOrControl: Bool { self <= .space }
    package var isLineBreak: Bool { self == .lineFeed || self == .carriageReturn }
    package var isASCII: Bool { self < 0x80 }
    var isASCIIDigit: Bool { self >= UInt8(ascii: "0") && self <= UInt8(ascii: "9") }
    var isASCIIUppercase: Bool { self >= UInt8(ascii: "A") && self <= UInt8(ascii: "Z") }
    var isASCIILowercase: Bool { self >= UInt8(ascii: "a") && self <= UInt8(ascii: "z") }

    package var isNameCharacter: Bool {
        isASCIIDigit || isASCIIUppercase || isASCIILowercase || !isASCII || self == UInt8(ascii: "-")
            || self == UInt8(ascii: "_")
    }

    var asciiLowercased: UInt8 {
        isASCIIUppercase ? self - UInt8(ascii: "A") + UInt8(ascii: "a") : self
    }
}

extension String {
    /// The text with only A to Z in lower case, which is how CSS compares keywords.
    package var asciiLowercased: String {
        guard utf8.contains(where: { $0.isASCIIUppercase }) else { return self }
        return String(decoding: utf8.map { $0.asciiLowercased }, as: UTF8.self)
    }
}

extension Collection<UInt8> where Self: BidirectionalCollection {
    /// The bytes as text, without XML white space at either end.
    package var trimmedText: String {
        guard let first = firstIndex(where: { !$0.isSpaceOrControl }),
            let last = lastIndex(where: { !$0.isSpaceOrControl })
        else { return "" }
        return String(decoding: self[first...last], as: UTF8.self)
    }
}
