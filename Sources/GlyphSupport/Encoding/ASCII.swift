extension UInt8 {
    var isASCIIDigit: Bool { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(self) }

    var isASCIILetter: Bool {
        let isLowercase = (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self)
        let isUppercase = (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(self)
        return isLowercase || isUppercase
    }
}
