import CGlyphEvent
import GlyphPlatform
import GlyphSupport

/// libevent's loop, which runs on one thread.
///
/// It never frees its events, so it must stay alive once it has one. `HTTPServer`'s callbacks keep it alive.
final class EventLoop {
    private final class Callback {
        let run: () -> Void

        init(_ run: @escaping () -> Void) { self.run = run }
    }

    let base: OpaquePointer

    init() throws(Diagnostic) {
        // Each fault that libevent would print also comes back from a call.
        event_set_log_callback { _, _ in }
        guard let base = event_base_new() else { throw Diagnostic("cannot start libevent") }
        self.base = base
    }

    deinit { event_base_free(base) }

    func run() { event_base_dispatch(base) }

    func stop() { event_base_loopbreak(base) }

    /// Runs `body` once the callback in hand has returned, and before any socket is read again.
    func soon(_ body: @escaping () -> Void) {
        let callback = Unmanaged.passRetained(Callback(body)).toOpaque()
        event_base_once(
            base, -1, Int16(EV_TIMEOUT),
            { _, _, context in
                context.map { Unmanaged<Callback>.fromOpaque($0).takeRetainedValue() }?.run()
            }, callback, nil)
    }

    func every(milliseconds: Int, _ body: @escaping () -> Void) {
        var interval = timeval(tv_sec: milliseconds / 1000, tv_usec: numericCast(milliseconds % 1000 * 1000))
        event_add(lastingEvent(-1, EV_TIMEOUT, body), &interval)
    }

    func onSignal(_ number: Int32, _ body: @escaping () -> Void) {
        event_add(lastingEvent(number, EV_SIGNAL, body), nil)
    }

    func whenReadable(_ descriptor: Int32, _ body: @escaping () -> Void) {
        event_add(lastingEvent(descriptor, EV_READ, body), nil)
    }

    private func lastingEvent(_ source: Int32, _ kind: Int32, _ body: @escaping () -> Void) -> OpaquePointer?
    {
        let callback = Unmanaged.passRetained(Callback(body)).toOpaque()
        return event_new(
            base, source, Int16(kind | EV_PERSIST),
            { _, _, context in
                context.map { Unmanaged<Callback>.fromOpaque($0).takeUnretainedValue() }?.run()
            }, callback)
    }
}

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
