import GlyphSupport

/// What is done about a request.
package enum Handling {
    /// An answer that takes no time to make.
    case reply(Response)
    /// Work for another thread. It is asked to stop at its deadline, or when the client has left.
    case work(on: WorkQueue, @Sendable (Cancellation) -> Response)
}
