/// The words by which a file shows that Glyphcast made it, with a checksum that shows whether it has been edited.
///
/// Each format has its own place for them, near the start or the end of the file. Files that were written earlier
/// must stay recognisable, so the words and the checksum never change.
package enum FileMark {
    /// The mark as a writer puts it into a file, before the file is ``sealed(_:at:)``.
    package static let blank = words + String(repeating: "0", count: checksumLength)

    private static let words = "Glyphcast checksum "
    private static let checksumLength = 12
    /// A mark lies within this many bytes of one end of its file.
    private static let reach = 96

    /// An end of a file.
    package enum Side: CaseIterable {
        case start, end
    }

    /// The file with the checksum filled into the blank mark at one of its ends.
    package static func sealed(_ file: [UInt8], at side: Side = .end) -> [UInt8] {
        guard let place = placeOfChecksum(in: file, at: side) else { return file }
        var sealed = file
        sealed.replaceSubrange(place, with: checksum(of: file, around: place).utf8)
        return sealed
    }

    /// A text with the mark on a last line of its own, within the signs of a comment.
    package static func appended(to text: String, between opening: String, _ closing: String) -> [UInt8] {
        sealed(Array("\(text)\(opening) \(blank) \(closing)\n".utf8))
    }

    /// Whether the file is as it was sealed; `nil` if it has no mark.
    package static func isIntact(_ file: [UInt8]) -> Bool? {
        let places = Side.allCases.compactMap { placeOfChecksum(in: file, at: $0) }
        guard !places.isEmpty else { return nil }
        return places.contains { place in file[place].elementsEqual(checksum(of: file, around: place).utf8) }
    }

    /// A heading's own text may hold the words too, so those nearest to the end count.
    private static func placeOfChecksum(in file: [UInt8], at side: Side) -> Range<Int>? {
        let found =
            switch side {
            case .start: file.prefix(reach).firstRange(of: words.utf8)
            case .end: file.suffix(reach).ranges(of: words.utf8).last
            }
        guard let start = found?.upperBound, start + checksumLength <= file.count else { return nil }
        return start..<start + checksumLength
    }

    private static func checksum(of file: [UInt8], around place: Range<Int>) -> String {
        // A PNG follows the mark with four bytes that depend on it.
        let dependentCount = file.dropFirst().starts(with: "PNG".utf8) ? 4 : 0
        var fingerprint = Fingerprint()
        fingerprint.combine(withAnyLineEnds: file[..<place.lowerBound])
        fingerprint.combine(withAnyLineEnds: file[place.upperBound...].dropFirst(dependentCount))
        return fingerprint.text(length: checksumLength)
    }
}
