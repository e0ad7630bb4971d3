import GlyphExport
import GlyphHTTP
import GlyphPlatform
import GlyphSupport

/// Decides what answers each request, and on which threads. It keeps nothing of one request for the next.
package struct Service: Sendable {
    package struct Options: Sendable {
        /// The folder whose fonts, pictures, templates and effects a request may name.
        package var assetFolder: String?
        /// Whether a request may give only one of that folder's templates, and texts.
        package var servesOnlyAssets = false
        package var clusterLimit = 1000
        package var pixelLimit = 4_000_000
        /// The most rasters and validations that may wait for a core.
        package var queueLength = 4 * Workers.coreCount

        package init() {}
    }

    package static let healthPath = "/health"
    /// SVG takes about a millisecond, so many more of them may wait.
    private static let quickQueueFactor = 64
    /// With spare threads, SVGs get past one that has yet to turn out long.
    private static let quickThreadsForCore = 3

    private let reader: HeadingReader
    private let studio: Studio
    private let quickLane: Lane
    private let slowLane: Lane
    /// When a mailing goes out, many readers open its countdown within one second.
    private let countdowns = Memo<Countdown.Identity, Warned<Asset>>(byteLimit: 8 << 20) {
        $0.output.bytes.count
    }

    package init(options: Options) throws(Diagnostic) {
        reader = try HeadingReader(options)
        studio = Studio(reader: reader)
        let longTextLane = try Lane(
            threadCount: Workers.coreCount, capacity: Self.quickQueueFactor * options.queueLength,
            givesWay: true,
            assets: reader.assets, options: options)
        quickLane = try Lane(
            threadCount: Self.quickThreadsForCore * Workers.coreCount,
            capacity: Self.quickQueueFactor * options.queueLength, givesWay: false, assets: reader.assets,
            options: options, overflow: longTextLane)
        slowLane = try Lane(
            threadCount: Workers.coreCount,
            capacity: options.queueLength, givesWay: true, assets: reader.assets, options: options)
    }

    /// About the files among the assets.
    package var warnings: [Diagnostic] { reader.warnings }

    package func handle(_ request: Request) -> Handling {
        guard let route = Route(request) else {
            let refusal = Refusal.notFound(request.path)
            let mayBeImage = request.path.hasPrefix("/render.") || request.path.hasPrefix("/countdown.")
            guard mayBeImage else { return .reply(refusal.response(to: request)) }
            return quickLane.answer(request, drawingFaultsAs: .svg) { _, _ in throw refusal }
        }
        guard route.methods.contains(request.method) else {
            let names = route.methods.map(\.rawValue)
            var response = Refusal(.methodNotAllowed, Diagnostic("use \(names.listed(with: "or"))")).response(
                to: request)
            response.addHeader("Allow", names.joined(separator: ", "))
            return .reply(response)
        }
        if reader.servesOnlyAssets, !route.isOpenWithOnlyAssets {
            return quickLane.answer(request, drawingFaultsAs: route.faultFormat) { _, _ in
                throw Refusal.onlyAssets
            }
        }
        return handle(request, on: route)
    }

    private func handle(_ request: Request, on route: Route) -> Handling {
        switch route {
        case .health:
            return .reply(Response(line: "ok", status: .ok))
        case .openAPI:
            return .reply(Response(json: OpenAPI(reader: reader).document, caching: .whileUnchanged))
        case .studioFile(let file):
            return .reply(file.response)
        case .studioCatalog:
            return .reply(Response(json: studio.catalog, caching: .whileUnchanged))
        case .render(let format):
            return lane(for: format).answer(request, drawingFaultsAs: format) { query, renderer in
                let reading = try reader.read(query, as: format)
                let asset = try renderer.export(reading.output.heading, as: reading.output.export)
                return Response(asset.output.bytes, as: format, warnings: reading.warnings + asset.warnings)
            }
        case .typing:
            return quickLane.answer(request, drawingFaultsAs: .svg, faultStatus: .unprocessable) {
                query, renderer in
                let url = try TypingURL(query, assets: reader.assets)
                var response = Response(try TypingPicture(url: url, renderer: renderer).svg(), as: .svg)
                if url.isShuffled { response.caching = .never }
                return response
            }
        case .countdown:
            let now = Date.now
            return slowLane.answer(request, drawingFaultsAs: .gif) { query, renderer in
                let countdown = try Countdown(query, at: now, reader: reader)
                let gif = try countdowns.value(for: countdown.identity) {
                    try countdown.gif(renderer: renderer)
                }
                var response = Response(gif.output.bytes, as: .gif, warnings: gif.warnings)
                response.caching = .never
                return response
            }
        case .validate:
            return slowLane.answer(request) { query, _ in
                return try Validation(query).response(for: request.body)
            }
        case .studioReport(let format):
            return lane(for: format).answer(request) { query, renderer in
                try HeadingReport(query, as: format, reader: reader, renderer: renderer).response
            }
        case .sampleTexts:
            return quickLane.answer(request) { query, _ in
                Response(json: JSON(try studio.sampleTexts(for: query)), caching: .whileUnchanged)
            }
        case .samplePicture:
            return quickLane.answer(request, drawingFaultsAs: .svg) { query, renderer in
                Response(try studio.samplePicture(for: query, renderer: renderer), as: .svg)
            }
        }
    }

    private func lane(for format: Format) -> Lane { format.medium.isText ? quickLane : slowLane }
}
