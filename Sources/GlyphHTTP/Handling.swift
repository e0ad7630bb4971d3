import GlyphSupport

/// What is done about a request.
package enum Handling: Sendable {
    /// It is asked to stop at its deadline, or when the client has left. It may hand the request on to another queue.
    package typealias Work = @Sendable (Cancellation) -> Handling

    /// An answer that takes no time to make.
    case reply(Response)
    /// Work for another thread.
    case work(on: WorkQueue, Work)

    /// With any response as it goes to one client.
    func finished(acceptsGzip: Bool) -> Handling {
        guard case .reply(let response) = self else { return self }
        return .reply(response.finished(acceptsGzip: acceptsGzip))
    }
}
