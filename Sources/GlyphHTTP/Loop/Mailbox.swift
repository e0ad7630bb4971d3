import GlyphPlatform
import GlyphSupport

/// Carries values from any thread to the event loop, which a pipe wakes.
struct Mailbox<Value: Sendable>: Sendable {
    private let values = Locked<[Value]>([])
    private let readingEnd: Int32
    private let writingEnd: Int32

    init() throws(Diagnostic) {
        var ends: [Int32] = [0, 0]
        guard pipe(&ends) == 0 else {
            throw Diagnostic("cannot open a pipe: \(String(cString: strerror(errno)))")
        }
        readingEnd = ends[0]
        writingEnd = ends[1]
    }

    func post(_ value: Value) {
        let isFirst = values.withLock { values in
            values.append(value)
            return values.count == 1
        }
        var byte: UInt8 = 0
        if isFirst { write(writingEnd, &byte, 1) }
    }

    func deliver(on loop: EventLoop, to receive: @escaping (Value) -> Void) {
        loop.whenReadable(readingEnd) {
            var byte: UInt8 = 0
            read(readingEnd, &byte, 1)
            for value in values.withLock({ exchange(&$0, with: []) }) { receive(value) }
        }
    }
}
