extension UInt8 {
    static var tab: UInt8 { UInt8(ascii: "\t") }
    static var lineFeed: UInt8 { UInt8(ascii: "\n") }
    static var carriageReturn: UInt8 { UInt8(ascii: "\r") }
    static var space: UInt8 { UInt8(ascii: " ") }

    /// XML allows no control character but tabs and line breaks, so in a parsed file this means white space.
    var isSpaceOrControl: Bool { self <= .space }
    var isLineBreak: Bool { self == .lineFeed || self == .carriageReturn }
    var isASCII: Bool { self < 0x80 }
    var isASCIIDigit: Bool { self >= UInt8(ascii: "0") && self <= UInt8(ascii: "9") }
    var isASCIIUppercase: Bool { self >= UInt8(ascii: "A") && self <= UInt8(ascii: "Z") }
    var isASCIILowercase: Bool { self >= UInt8(ascii: "a") && self <= UInt8(ascii: "z") }

    var isNameCharacter: Bool {
        isASCIIDigit || isASCIIUppercase || isASCIILowercase || !isASCII || self == UInt8(ascii: "-")
            || self == UInt8(ascii: "_")
    }

    var asciiLowercased: UInt8 {
        isASCIIUppercase ? self - UInt8(ascii: "A") + UInt8(ascii: "a") : self
    }
}
