import CGlyphEvent
import GlyphPlatform
import Synchronization

/// One client's connection, from when it is accepted until libevent closes it.
final class Connection {
    enum Phase {
        /// Between a response and the first byte of the next request.
        case resting
        /// For the first request, or for the rest of one.
        case waiting
        case working
        case sending
    }

    /// What other threads may know of a connection.
    final class Presence: Sendable {
        let isGone = Atomic(false)
    }

    let pointer: OpaquePointer
    let presence = Presence()
    private(set) var phase = Phase.waiting
    private(set) var phaseStart = ContinuousClock.now
    /// The size of the request that is coming in, or of the response that is going out.
    private(set) var heldBytes = 0 { didSet { table.noteHeldBytes(change: heldBytes - oldValue) } }

    private unowned let table: ConnectionTable
    private var inputWatcher: OpaquePointer?

    init(_ pointer: OpaquePointer, in table: ConnectionTable) {
        self.pointer = pointer
        self.table = table
        let context = Unmanaged.passUnretained(self).toOpaque()
        evhttp_connection_set_closecb(
            pointer, { _, context in Connection.connection(in: context)?.didClose() }, context)
        inputWatcher = evbuffer_add_cb(
            input,
            { _, change, context in
                Connection.connection(in: context)?.receive(byteCount: change?.pointee.n_added ?? 0)
            }, context)
    }

    /// The client's address.
    var peer: String {
        var address: UnsafeMutablePointer<CChar>?
        var port: UInt16 = 0
        evhttp_connection_get_peer(pointer, &address, &port)
        return address.map { String(cString: $0) } ?? "-"
    }

    /// Whether no byte of a request has come.
    var isIdle: Bool { (phase == .waiting || phase == .resting) && heldBytes == 0 && peek() <= 0 }

    func startWorking() { enter(.working, holding: 0) }

    /// Must be called before libevent is given the response.
    func startSending(byteCount: Int, answering request: OpaquePointer) {
        enter(.sending, holding: byteCount)
        evhttp_request_set_on_complete_cb(
            request,
            { _, context in
                Connection.connection(in: context)?.enter(.resting, holding: 0)
            }, Unmanaged.passUnretained(self).toOpaque())
    }

    /// libevent does not read while a request is being worked on, and so would not see the client leave.
    func lookForClient() {
        let count = peek()
        let hasLeft = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)
        if hasLeft { presence.isGone.store(true, ordering: .relaxed) }
    }

    /// It must not be working, as its request would be freed.
    func close() { evhttp_connection_free(pointer) }

    private var input: OpaquePointer? { bufferevent_get_input(evhttp_connection_get_bufferevent(pointer)) }

    private func peek() -> Int {
        var byte: UInt8 = 0
        let descriptor = bufferevent_getfd(evhttp_connection_get_bufferevent(pointer))
        return recv(descriptor, &byte, 1, Int32(MSG_PEEK) | Int32(MSG_DONTWAIT))
    }

    private func receive(byteCount: Int) {
        if phase == .resting, byteCount > 0 { enter(.waiting, holding: 0) }
        heldBytes += byteCount
    }

    private func enter(_ phase: Phase, holding byteCount: Int) {
        self.phase = phase
        phaseStart = .now
        heldBytes = byteCount
    }

    private func didClose() {
        evbuffer_remove_cb_entry(input, inputWatcher)
        presence.isGone.store(true, ordering: .relaxed)
        heldBytes = 0
        table.remove(self)
    }

    private static func connection(in context: UnsafeMutableRawPointer?) -> Connection? {
        context.map { Unmanaged<Connection>.fromOpaque($0).takeUnretainedValue() }
    }
}
