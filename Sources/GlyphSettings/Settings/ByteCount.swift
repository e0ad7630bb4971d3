import GlyphMotionTree
import GlyphSupport

/// Sizes of files, as people write them.
enum ByteCount {
    private static let kilobyte = 1e3
    private static let megabyte = 1e6
    private static let range = 1...1e12

    /// The bytes in a size such as "250000", "250kB" or "1.5 MB"; `nil` if it is no size, or is out of range.
    static func parse(_ text: String) -> Int? {
        let size = text.trimmed.lowercased()
        let digits = size.prefix { !$0.isLetter }.trimmed
        let unit = size.drop { !$0.isLetter }
        let count = Double(
            decimal: digits + unit,
            units: ["kb": kilobyte, "k": kilobyte, "mb": megabyte, "m": megabyte, "b": 1])
        guard let count, range.contains(count) else { return nil }
        return Int(count)
    }

    /// A size such as "1.5MB".
    static func inMegabytes(_ count: Int) -> String {
        (Double(count) / megabyte).decimal() + "MB"
    }
}
