import GlyphFiles
import GlyphHTTP
import GlyphHeading
import GlyphSettings
import GlyphSupport

/// Threads for one kind of work. They have a renderer to themselves, so that they never wait for another lane's locks.
struct Lane: Sendable {
    private let queue: WorkQueue
    private let renderer: Renderer
    private let assets: AssetFolder

    init(threadCount: Int, capacity: Int, givesWay: Bool, assets: AssetFolder, options: Service.Options)
        throws(Diagnostic)
    {
        queue = try WorkQueue(threadCount: threadCount, capacity: capacity, givesWay: givesWay)
        var renderer = Renderer(inputs: InputFiles(access: assets.access))
        renderer.limits.clusters = options.clusterLimit
        renderer.limits.pixelsInFrame = options.pixelLimit
        self.renderer = renderer
        self.assets = assets
    }

    /// Queues `work`, and makes a refusal of whatever it throws.
    ///
    /// - Parameter format: That of the answer, in which an `<img>` must be told of a fault too.
    func answer(
        _ request: Request, drawingFaultsAs format: Format? = nil, faultStatus: Response.Status = .badRequest,
        with work: @escaping @Sendable (Query, Renderer) throws -> Response
    ) -> Handling {
        .work(on: queue) { cancellation in
            var renderer = renderer
            renderer.cancellation = cancellation
            do {
                return try work(request.query, renderer)
            } catch {
                let refusal =
                    cancellation.isRequested ? .tooSlow : Refusal(error, status: faultStatus, assets: assets)
                return refusal.response(to: request, drawnAs: format)
            }
        }
    }
}
