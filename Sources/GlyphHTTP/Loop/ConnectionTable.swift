import CGlyphEvent
import GlyphPlatform

/// All open connections. It closes those that stall, so that they cannot use up the descriptors or the memory.
///
/// libevent has no cap on connections, and its own timeout starts over with every byte that a client sends.
final class ConnectionTable {
    /// The time to send a whole request, or to take a whole response.
    private static let patience = Duration.seconds(30)
    /// The time between requests. A proxy must be the first to close, or its next request may meet a closed
    /// connection. nginx keeps one for a minute, and Google's load balancers for ten.
    private static let longestRest = Duration.seconds(620)
    /// The time for either, once the server is stopping.
    private static let lastPatience = Duration.seconds(5)
    /// For all requests and responses that are on their way.
    private static let byteLimit = 64 << 20
    private static let mostConnections = 1000
    /// Left for fonts, pictures and the server's own use.
    private static let spareDescriptors = 64

    private let loop: EventLoop
    private let capacity = max(min(mostConnections, sysconf(Int32(_SC_OPEN_MAX)) - spareDescriptors), 1)
    private var connections: [OpaquePointer: Connection] = [:]
    private var heldBytes = 0
    private var isReliefDue = false

    init(http: OpaquePointer, loop: EventLoop) {
        self.loop = loop
        evhttp_set_bevcb(
            http,
            { base, context in
                let stream = bufferevent_socket_new(base, -1, Int32(BEV_OPT_CLOSE_ON_FREE.rawValue))
                if let stream, let context {
                    Unmanaged<ConnectionTable>.fromOpaque(context).takeUnretainedValue().expectConnection(
                        on: stream)
                }
                return stream
            }, Unmanaged.passUnretained(self).toOpaque())
    }

    var isEmpty: Bool { connections.isEmpty }

    func connection(of request: OpaquePointer) -> Connection? {
        evhttp_request_get_connection(request).flatMap { connections[$0] }
    }

    func remove(_ connection: Connection) { connections[connection.pointer] = nil }

    func noteHeldBytes(change: Int) {
        heldBytes += change
        guard heldBytes > Self.byteLimit, !isReliefDue else { return }
        isReliefDue = true
        loop.soon(closeLargest)
    }

    /// Closes the connections that have run out of time, and finds the clients that have left.
    func sweep(isStopping: Bool) {
        let now = ContinuousClock.now
        for connection in Array(connections.values) {
            let usualTime = connection.phase == .resting ? Self.longestRest : Self.patience
            let earliestStart = now - (isStopping ? Self.lastPatience : usualTime)
            if connection.phase == .working {
                connection.lookForClient()
            } else if connection.phaseStart < earliestStart || (isStopping && connection.isIdle) {
                connection.close()
            }
        }
    }

    /// libevent 2.1 tells of a new connection only by asking for its stream. It then makes the connection the
    /// argument of that stream's callbacks.
    private func expectConnection(on stream: OpaquePointer) {
        bufferevent_incref(stream)
        loop.soon { [self] in
            var argument: UnsafeMutableRawPointer?
            bufferevent_getcb(stream, nil, nil, nil, &argument)
            bufferevent_decref(stream)
            guard let pointer = OpaquePointer(argument) else { return }
            if connections.count >= capacity { closable.min { $0.phaseStart < $1.phaseStart }?.close() }
            connections[pointer] = Connection(pointer, in: self)
        }
    }

    private var closable: [Connection] { connections.values.filter { $0.phase != .working } }

    private func closeLargest() {
        for connection in closable.sorted(by: { $0.heldBytes > $1.heldBytes })
        where heldBytes > Self.byteLimit {
            connection.close()
        }
        isReliefDue = false
    }
}
