/// A GIF as gifsicle reads it.
package struct GIFInfo {
    /// In hundredths of a second.
    package let delays: [Int]
    /// `nil` for ever.
    package let plays: Int?
    package let size: String
    private let bytes: [UInt8]

    package init(_ bytes: [UInt8]) throws {
        let result = try run(["gifsicle", "--info"], input: bytes)
        guard result.status == 0, result.error.isEmpty else { throw TestFailure("gifsicle: \(result.error)") }
        self.bytes = bytes
        delays = result.output.matches(of: /delay (\d+)\.(\d\d)s/).compactMap { Int($0.1 + $0.2) }
        plays =
            result.output.contains("loop forever")
            ? nil : 1 + (result.output.firstMatch(of: /loop count (\d+)/).flatMap { Int($0.1) } ?? 0)
        size = result.output.firstMatch(of: /logical screen (\w+)/).map { String($0.1) } ?? ""
    }

    /// What a viewer sees at a frame; -1 is the last.
    package func frame(_ index: Int) throws -> Picture {
        let single = try run(["gifsicle", "--unoptimize", "-", "#\(index)"], input: bytes).bytes
        let raw = try run(["gif2rgb", "-1"], input: single).bytes
        let sides = size.split(separator: "x").compactMap { Int($0) }
        var pixels = [UInt8](repeating: 255, count: raw.count / 3 * 4)
        for offset in raw.indices { pixels[offset / 3 * 4 + offset % 3] = raw[offset] }
        return Picture(width: sides[0], height: sides[1], bytes: pixels)
    }
}
