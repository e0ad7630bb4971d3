extension Validator {
    /// A file after its fixable findings have been mended.
    public struct Repair: Sendable {
        /// The whole file, in its own encoding. Every byte that needed no change is as it was.
        public let bytes: [UInt8]
        /// How many fixes were made.
        public let fixCount: Int
        /// What is still wrong.
        public let findings: [Finding]
        /// The file as UTF-8, before and after. Both have the same lines.
        package let texts: (old: [UInt8], new: [UInt8])
    }

    /// A fix can bring another fault to light: the file may load for the first time, or a picture may have an earlier copy.
    private static let mostRounds = 1000

    /// Mends each finding that ``Finding/isFixable``. The name `file` tells whether it is an HTML page.
    public func fix(bytes: [UInt8], file: String = "-") -> Repair {
        guard var review = try? review(of: bytes, file: file) else {
            return Repair(
                bytes: bytes, fixCount: 0, findings: validate(bytes: bytes, file: file), texts: ([], []))
        }
        let oldText = review.markup.source
        var current = bytes
        var fixCount = 0
        for _ in 0..<Self.mostRounds {
            var edits = EditSet()
            for case let fix? in review.violations.map(\.edits) { edits.add(fix) }
            guard edits.fixCount > 0,
                let mended = try? review.markup.savedForm.encode(edits.applied(to: review.markup.source)),
                let next = try? self.review(of: mended, file: file)
            else { break }
            current = mended
            review = next
            fixCount += edits.fixCount
        }
        return Repair(
            bytes: current, fixCount: fixCount, findings: review.findings(in: file),
            texts: (oldText, review.markup.source))
    }
}
