import GlyphFiles
import GlyphHTTP
import GlyphServer
import GlyphSettings
import GlyphSupport

extension Command {
    static let serve = Command(
        name: "serve", usage: "[options]", summary: "Runs the studio, and makes headings from URLs.",
        discussion:
            "Open the address that it prints. /render.svg?text=Hello takes the options of render as parameters.",
        options: serveOptions
    ) { arguments in
        try arguments.allowOperands(0)
        let serverOptions = try arguments.serverOptions()
        let service = try Service(options: arguments.serviceOptions())
        Console.report(service.warnings, as: .warning)
        let server = try HTTPServer(options: serverOptions, handle: service.handle)
        let subject = try arguments.flag("only-assets") ? "The templates are" : "The studio is"
        try Console.print("\(subject) at \(server.address)\n")
        server.run()
    }

    private static var serveOptions: [OptionSpec] {
        let server = HTTPServer.Options()
        let service = Service.Options()
        return [
            OptionSpec(
                "host", .one("ADDRESS"), "Where to listen; 0.0.0.0 is every address of this machine.",
                default: server.host),
            OptionSpec("port", short: "p", .one("N"), "0 picks a free one.", default: String(server.port)),
            OptionSpec("allow-host", .many("NAME"), "A host name to answer to, beside those of loopback."),
            OptionSpec(
                "assets", .one("DIR"),
                "A folder of fonts, pictures, templates and effects that a request may name."),
            OptionSpec(
                "only-assets", .flag,
                "Lets a request give one of that folder's templates and its texts, and nothing else."),
            OptionSpec(
                "max-clusters", .one("N"), "The most that a heading may have.",
                default: String(service.clusterLimit)),
            OptionSpec(
                "max-pixels", .one("N"), "The most that a frame may have.",
                default: String(service.pixelLimit)),
            OptionSpec(
                "timeout", .one("TIME"), "How long a request may wait, and how long it may then take.",
                default: server.timeout.decimal()),
            OptionSpec("queue", .one("N"), "How many rasters may wait.", default: "4 for each core"),
            OptionSpec("quiet", short: "q", .flag, "Writes no line for each request."),
        ]
    }
}

extension Arguments {
    fileprivate func serverOptions() throws -> HTTPServer.Options {
        var options = HTTPServer.Options()
        options.host = try text("host") ?? options.host
        guard !options.host.trimmed.isEmpty else {
            throw DiagnosticList.usage("--host is empty", hint: "give an address such as 127.0.0.1")
        }
        options.port = try count("port", in: 0...Int(UInt16.max)).map(UInt16.init) ?? options.port
        options.allowedHosts = try value("allow-host") { try $0.words() } ?? []
        options.probePath = Service.healthPath
        options.adviceOnHosts = "; start the server with --allow-host NAME"
        options.timeout = try value("timeout") { try $0.number(.positiveTime) } ?? options.timeout
        if try !flag("quiet") { options.log = Console.say }
        return options
    }

    fileprivate func serviceOptions() throws -> Service.Options {
        var options = Service.Options()
        options.assetFolder = try text("assets").map(Path.expandingHome)
        options.servesOnlyAssets = try flag("only-assets")
        if options.servesOnlyAssets, options.assetFolder == nil {
            throw DiagnosticList.usage("--only-assets needs --assets DIR")
        }
        options.clusterLimit = try count("max-clusters", in: 1...Limits.clusters) ?? options.clusterLimit
        options.pixelLimit =
            try count("max-pixels", in: 1...Limits.rasterSide * Limits.rasterSide) ?? options.pixelLimit
        options.queueLength = try count("queue", in: 1...1000) ?? options.queueLength
        return options
    }

    private func count(_ name: String, in range: ClosedRange<Int>) throws(DiagnosticList) -> Int? {
        try value(name) {
            try $0.wholeNumber(Quantity(.none, Double(range.lowerBound)...Double(range.upperBound)))
        }
    }
}
