import GlyphExport
import GlyphHTTP

/// What a URL's path asks for.
enum Route {
    case render(Format)
    case typing
    case countdown
    case validate
    case health
    case openAPI
    case studioFile(StudioFile)
    case studioCatalog
    case studioReport(Format)
    case sampleTexts
    case samplePicture

    /// A video needs another program, and takes too long. `html-text` has the extension of `html`.
    static let formats = Format.allCases.filter {
        $0.medium != .video && Format(fileExtension: $0.fileExtension) == $0
    }

    init?(_ request: Request) {
        let path = request.path
        func format(after prefix: String) -> Format? {
            path.hasPrefix(prefix) ? Self.formats.first { path == prefix + $0.fileExtension } : nil
        }
        switch path {
        case "/": self = request.query["lines"] == nil ? .studioFile(.page) : .typing
        case "/countdown.gif": self = .countdown
        case "/validate": self = .validate
        case Service.healthPath: self = .health
        case "/openapi.json": self = .openAPI
        case "/studio/catalog.json": self = .studioCatalog
        case "/studio/sample.json": self = .sampleTexts
        case "/studio/sample.svg": self = .samplePicture
        default:
            let route =
                format(after: "/render.").map(Route.render)
                ?? format(after: "/studio/report.").map(Route.studioReport)
            guard let found = route ?? StudioFile(urlPath: path).map(Route.studioFile) else { return nil }
            self = found
        }
    }

    /// The studio is not, as it would show every template to a stranger.
    var isOpenWithOnlyAssets: Bool {
        switch self {
        case .render, .countdown, .health, .openAPI: true
        default: false
        }
    }

    /// The format in which the route draws its refusal, as an `<img>` shows no text.
    var faultFormat: Format? {
        if case .typing = self { .svg } else { nil }
    }

    var methods: [Request.Method] {
        if case .validate = self { [.post] } else { [.get, .head] }
    }
}
