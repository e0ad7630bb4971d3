import Glyphcast
import TestSupport
import Testing

struct ConcurrencyTests {
    @Test func manyTasksAtOnceGetTheSameBytes() async throws {
        let results = try await withThrowingTaskGroup(of: [[UInt8]].self) { group in
            for index in 0..<16 {
                group.addTask {
                    let recipe = try Recipe(seed: 500 + index % 4)
                    let (svg, size) = (try recipe.asset.bytes, try recipe.scene.size)
                    let gif = Export(
                        .gif, scale: 40 / Double(max(size.width, size.height)), framesPerSecond: 2)
                    let findings = Validator().validate(bytes: svg).flatMap(\.message.utf8)
                    return [svg, try recipe.heading.export(gif).output.bytes, findings]
                }
            }
            return try await group.reduce(into: Set<[[UInt8]]>()) { $0.insert($1) }
        }
        #expect(results.count == 4)
    }
}
