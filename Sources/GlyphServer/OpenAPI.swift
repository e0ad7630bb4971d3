import GlyphExport
import GlyphSVGModel
import GlyphSettings
import GlyphSupport

/// The service in OpenAPI 3.1, made from the option table. The paths under `/studio/` are the studio's own, and left out.
struct OpenAPI {
    private static let string: JSON = ["type": "string"]

    let reader: HeadingReader

    var document: JSON {
        let renders = Route.formats.map { format in
            let get = operation(
                "A heading as \(format.rawValue).", parameters: headingParameters(for: format),
                types: [format.contentType]
            )
            return (key: "/render.\(format.fileExtension)", value: JSON(["get": get]))
        }
        let others: KeyValuePairs<String, JSON> = [
            "/": [
                "get": operation(
                    "With lines, a picture of readme-typing-svg. Otherwise the studio.",
                    parameters: Self.typingParameters, types: ["image/svg+xml", "text/html"])
            ],
            "/countdown.gif": [
                "get": operation(
                    "The next minute of a countdown.",
                    parameters: Self.countdownParameters + headingParameters(for: .gif), types: ["image/gif"])
            ],
            "/validate": ["post": validation],
            "/health": ["get": operation("Says ok.", parameters: [], types: ["text/plain"])],
            "/openapi.json": [
                "get": operation("This document.", parameters: [], types: ["application/json"])
            ],
        ]
        return [
            "openapi": "3.1.0",
            "info": ["title": "Glyphcast", "version": JSON(glyphcastVersion)],
            "paths": .object(
                renders + others.filter { !reader.servesOnlyAssets || !["/", "/validate"].contains($0.key) }),
        ]
    }

    private func headingParameters(for format: Format) -> [JSON] {
        let text = Self.parameter(
            "text", "The text. Repeat it for steps or rows. \\n starts a new line.", Self.list,
            example: JSON(["Hello"]))
        guard !reader.servesOnlyAssets else {
            return [
                text,
                Self.parameter(
                    "template", "One of this server's templates.", Self.string,
                    isRequired: true),
            ]
        }
        let general = Option.all.filter { $0.group != .kit }.map(\.spec)
        let ofEffects = reader.catalog.effectOptions.map { spec in
            OptionSpec(spec.name, spec.isFlag ? .flag : .one("VALUE"), "A parameter of some effects.")
        }
        return [text]
            + (general + ofEffects).uniqued(by: \.name).map {
                Self.parameter($0.name, $0.help, schema(of: $0, for: format))
            }
    }

    private func schema(of spec: OptionSpec, for format: Format) -> JSON {
        switch spec.value {
        case .choice where spec.name == "format":
            Self.choice(Format.allCases.filter { $0.fileExtension == format.fileExtension }.map(\.rawValue))
        case .flag: JSON(["type": "boolean"])
        case .choice(let choices): Self.choice(choices)
        case .many: Self.list
        case .file where spec.name == "effect": Self.choice(Catalog.effectNames + reader.ownEffects)
        case .file where spec.name == "template": Self.choice(Catalog.templateNames + reader.ownTemplates)
        // A number may have a unit, or a name.
        case .one, .color, .paint, .file, .number: Self.string
        }
    }

    private static var typingParameters: [JSON] {
        let descriptions: KeyValuePairs<String, String> = [
            "lines": "The texts.", "separator": "What parts them. Default: a semicolon.",
            "font": "A family; the nearest that the server has is used.",
            "weight": "Default: 400.", "size": "In px. Default: 20.",
            "color": "Hexadecimal digits. Default: 36BCF7.",
            "background": "Hexadecimal digits. Default: none.", "width": "In px. Default: 400.",
            "height": "In px. Default: 50.",
            "center": "With true, centres each text.",
            "vCenter": "With true, centres the lower-case letters on the baseline's place.",
            "multiline": "With true, each text has a row, and stays.",
            "duration": "In ms, for each text. Default: 5000.",
            "pause": "In ms, for each text. Default: 0.", "repeat": "With false, plays once.",
            "random": "With true, shuffles the texts.",
            "letterSpacing": "A CSS length.",
        ]
        return descriptions.map { parameter($0, $1, string) }
    }

    private static var countdownParameters: [JSON] {
        [
            parameter(
                "until", "The moment at which it ends, with its zone.",
                JSON(["type": "string", "format": "date-time"]), isRequired: true),
            parameter("expired", "The text to show afterwards.", string),
        ]
    }

    private var validation: JSON {
        let parameters = [
            Self.parameter("for", "Where the file will be shown.", Self.choice(Destination.names)),
            Self.parameter("ignore", "A rule to leave out.", Self.list),
        ]
        let body: JSON = [
            "required": .bool(true), "content": ["image/svg+xml": ["schema": Self.string]],
        ]
        return operation(
            "Lists what is wrong with an SVG.", parameters: parameters, types: ["application/json"],
            others: ["requestBody": body])
    }

    private func operation(
        _ summary: String, parameters: [JSON], types: [String], others: KeyValuePairs<String, JSON> = [:]
    ) -> JSON {
        func response(_ description: String, _ types: [String]) -> JSON {
            let names = types.map { String($0.prefix { $0 != ";" }) }.uniqued { $0 }
            return ["description": JSON(description), "content": .object(names.map { ($0, JSON([:])) })]
        }
        let faultTypes = types.filter { $0.hasPrefix("image/") } + ["text/plain", "application/json"]
        let responses: JSON = [
            "200": response("What was asked for.", types),
            "304": ["description": "The copy that If-None-Match names is still right."],
            "4XX": response(
                "The cause: as JSON if Accept names that, or drawn if an image was wanted, or else as text.",
                faultTypes),
            "503": response("The server is busy. Try again.", ["text/plain"]),
        ]
        return .object(
            [("summary", JSON(summary)), ("parameters", .array(parameters)), ("responses", responses)]
                + others)
    }

    private static func parameter(
        _ name: String, _ description: String, _ schema: JSON, isRequired: Bool = false, example: JSON? = nil
    ) -> JSON {
        let members: KeyValuePairs<String, JSON> = [
            "name": JSON(name), "in": "query", "description": JSON(description),
            "required": .bool(isRequired), "schema": schema,
        ]
        return .object(Array(members) + (example.map { [("example", $0)] } ?? []))
    }

    private static var list: JSON { ["type": "array", "items": string] }

    private static func choice(_ names: [String]) -> JSON {
        ["type": "string", "enum": JSON(names)]
    }
}
