extension String {
    /// Text as editors save it: UTF-8, UTF-16 or UTF-32, with or without a byte order mark, and with any line ends.
    ///
    /// The result has no mark, and its lines end in "\n". `name` says where the bytes came from, for the error.
    package init(savedText bytes: [UInt8], name: String) throws(Diagnostic) {
        func units<Unit: FixedWidthInteger>(_: Unit.Type, bigEndian: Bool) -> [Unit] {
            let size = Unit.bitWidth / 8
            return stride(from: 0, to: bytes.count, by: size).map { start in
                let unit = bytes[start...].prefix(size)
                return (bigEndian ? Array(unit) : unit.reversed()).reduce(0) { $0 << 8 | Unit($1) }
            }
        }
        // Without a mark, the zeros of a first ASCII character give a wide encoding away.
        let head = (0..<4).map { $0 < bytes.count ? bytes[$0] : 1 }
        let decoded: String? =
            switch (head[0], head[1], head[2], head[3]) {
            case (0, 0, _, _) where bytes.count % 4 == 0:
                String(validating: units(UInt32.self, bigEndian: true), as: UTF32.self)
            case (_, _, 0, 0) where bytes.count % 4 == 0:
                String(validating: units(UInt32.self, bigEndian: false), as: UTF32.self)
            case (0xFE, 0xFF, _, _), (0, _, 0, _):
                String(validating: units(UInt16.self, bigEndian: true), as: UTF16.self)
            case (0xFF, 0xFE, _, _), (_, 0, _, 0):
                String(validating: units(UInt16.self, bigEndian: false), as: UTF16.self)
            default: String(validating: bytes, as: UTF8.self)
            }
        guard let decoded else {
            let line = bytes.split(separator: 0x0A, omittingEmptySubsequences: false)
                .firstIndex { String(validating: $0, as: UTF8.self) == nil }
            throw Diagnostic(
                "\(name) is not UTF-8 or UTF-16, on line \((line ?? 0) + 1)", hint: "save it as UTF-8")
        }
        let body = decoded.unicodeScalars.drop { $0 == "\u{FEFF}" }
        self.init(body)
        guard utf8.contains(0x0D) else { return }
        self = String(map { $0 == "\r\n" || $0 == "\r" ? "\n" : $0 })
    }
}
