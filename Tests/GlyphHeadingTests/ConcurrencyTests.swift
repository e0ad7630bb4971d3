import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct ConcurrencyTests {
    static func work(_ index: Int) throws -> [[UInt8]] {
        let recipe = try RenderRequest(seed: 500 + index)
        let svg = try recipe.asset.bytes
        let size = try recipe.scene.size
        let gif = Export(.gif, scale: 40 / Double(max(size.width, size.height)), framesPerSecond: 2)
        return [
            svg, try recipe.heading.export(gif).output.bytes,
            Validator().validate(bytes: svg).flatMap(\.message.utf8),
        ]
    }

    @Test func manyTasksAtOnceGetTheBytesThatOneDoes() async throws {
        let results = try await withThrowingTaskGroup(of: [[UInt8]].self) { group in
            for index in 0..<16 { group.addTask { try Self.work(index % 4) } }
            return try await group.reduce(into: Set<[[UInt8]]>()) { $0.insert($1) }
        }
        #expect(try results == Set((0..<4).map(Self.work)))
    }
}
