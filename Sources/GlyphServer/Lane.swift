import GlyphExport
import GlyphFiles
import GlyphHTTP
import GlyphPlatform
import GlyphSettings
import GlyphSupport

/// Threads for one kind of work. They have a renderer to themselves, so that they never wait for another lane's locks.
final class Lane: Sendable {
    /// The time on a core after which work is given up, and starts over in the overflow lane.
    private static let longestQuickWork = Duration.milliseconds(100)

    private let queue: WorkQueue
    private let renderer: Renderer
    private let assets: AssetFolder
    /// Where work goes that turns out to be long, so that it holds up no other.
    private let overflow: Lane?

    init(
        threadCount: Int, capacity: Int, givesWay: Bool, assets: AssetFolder, options: Service.Options,
        overflow: Lane? = nil
    ) throws(Diagnostic) {
        queue = try WorkQueue(threadCount: threadCount, capacity: capacity, givesWay: givesWay)
        var renderer = Renderer(inputs: InputFiles(access: assets.access))
        renderer.limits.clusters = options.clusterLimit
        renderer.limits.pixelsInFrame = options.pixelLimit
        self.renderer = renderer
        self.assets = assets
        self.overflow = overflow
    }

    /// Queues `work`, and makes a refusal of whatever it throws.
    ///
    /// - Parameter format: That of the answer, in which an `<img>` must be told of a fault too.
    func answer(
        _ request: Request, drawingFaultsAs format: Format? = nil, faultStatus: Response.Status = .badRequest,
        with work: @escaping @Sendable (Query, Renderer) throws -> Response
    ) -> Handling {
        .work(on: queue) { [self] cancellation in
            let effort = Effort()
            var renderer = renderer
            renderer.cancellation = Cancellation { [self] in
                cancellation.isRequested || (overflow != nil && effort.exceeds(Self.longestQuickWork))
            }
            do {
                return .reply(try work(request.query, renderer))
            } catch {
                var refusal = Refusal(error, status: faultStatus, assets: assets)
                if cancellation.isRequested {
                    if effort.wasHeldUpByOthers { return .reply(.busy) }
                    refusal = .tooSlow
                } else if let overflow, renderer.cancellation.isRequested {
                    return overflow.answer(
                        request, drawingFaultsAs: format, faultStatus: faultStatus, with: work)
                }
                return .reply(refusal.response(to: request, drawnAs: format))
            }
        }
    }
}

/// The time that one thread spends on a piece of work. Only that thread may ask.
private final class Effort: Sendable {
    /// With less of the time that has passed, the work was kept waiting by other work.
    private static let shareOfOwnCore = 0.75

    private static let counts = Locked((begun: 0, ended: 0))

    private let start = ContinuousClock.now
    private let startOfThread = Effort.timeOfThread
    private let endedBefore: Int

    init() {
        endedBefore = Self.counts.withLock { counts in
            counts.begun += 1
            return counts.ended
        }
    }

    deinit { Self.counts.withLock { $0.ended += 1 } }

    /// The thread's clock takes a system call to read, and is never ahead of the other.
    func exceeds(_ limit: Duration) -> Bool {
        .now - start > limit && Self.timeOfThread - startOfThread > limit
    }

    /// Whether other requests were worked on meanwhile, and left this one less than a core.
    var wasHeldUpByOthers: Bool {
        let hadCompany = Self.counts.withLock { $0.begun } - endedBefore > 1
        return hadCompany && Self.timeOfThread - startOfThread < (.now - start) * Self.shareOfOwnCore
    }

    private static var timeOfThread: Duration {
        var time = timespec()
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
        return .seconds(time.tv_sec) + .nanoseconds(time.tv_nsec)
    }
}
