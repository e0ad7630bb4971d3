import GlyphFiles
import GlyphSupport
import TestSupport
import Testing

struct ConverterTests {
    @Test func aProgramThatHangsIsStopped() throws {
        let converter = try Converter("sleep", arguments: ["100"], purpose: "to wait", cancellation: .never)
        converter.timeLimit = 0.2
        #expect(complaint { try converter.finish() }.contains("made no progress"))
    }
}
