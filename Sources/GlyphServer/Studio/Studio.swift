import GlyphEffects
import GlyphExport
import GlyphFiles
import GlyphHTTP
import GlyphPublish
import GlyphResources
import GlyphSVGModel
import GlyphSettings
import GlyphSupport
import GlyphTypeset

/// What the studio's scripts are told of this server: its options, and its effects and templates with samples of them.
struct Studio: Sendable {
    /// In the order in which they are shown, above all others.
    private static let commonNames = ["design", "color", "size", "weight", "background", "enter"]
    /// These are chosen in the gallery, beside the text or beside the download, and have no control among the others.
    private static let namesWithOwnPlace = ["effect", "template", "markup", "format"]

    /// Of the steps that are made of one text.
    private static let mostSteps = 20

    let reader: HeadingReader

    var catalog: JSON {
        let options = Option.all.filter { !Self.namesWithOwnPlace.contains($0.spec.name) }
        let common = Self.commonNames.compactMap { name in options.first { $0.spec.name == name } }
        let groups = Option.Group.allCases.compactMap { group -> JSON? in
            let others = options.filter { $0.group == group && !Self.commonNames.contains($0.spec.name) }
            return others.isEmpty
                ? nil : JSON(["title": JSON(group.rawValue), "controls": controls(for: others)])
        }
        return [
            "common": controls(for: common),
            "groups": .array(groups),
            "optionNames": JSON(Option.all.map(\.spec.name)),
            "formats": .array(Format.allCases.map(Self.json)),
            "effects": .array(
                effects.map { name, effect in
                    JSON([
                        "name": JSON(name), "summary": JSON(effect.summary),
                        "kind": JSON(effect.kind.rawValue),
                    ])
                }),
            "templates": .array(
                templateNames.map { name in
                    JSON([
                        "name": JSON(name),
                        "summary": JSON(
                            try? reader.catalog.template(reader.setting("template", [name])).summary),
                    ])
                }),
            "destinations": JSON(Destination.names), "bodyLimit": JSON(Request.bodyLimit),
        ]
    }

    /// As many of the query's texts as its effect or template can play, with others if they are too few. They are escaped.
    func sampleTexts(for query: Query) throws -> [String] { try sample(for: query).texts.map(\.escaped) }

    /// Those texts in that effect or template, played over and over.
    func samplePicture(for query: Query, renderer: Renderer) throws -> [UInt8] {
        var (request, texts) = try sample(for: query)
        if !texts.isEmpty { try request.setTexts(texts, catalog: reader.catalog) }
        var heading = request.heading
        heading.repeats = .forever
        return try renderer.export(heading, as: Export()).output.bytes
    }

    private func sample(for query: Query) throws -> (request: RenderRequest, texts: [String]) {
        let request = try RenderRequest(reader.settings(in: query), catalog: reader.catalog)
        var given = reader.texts(in: query).filter { !$0.trimmed.isEmpty }
        let effect = request.heading.parts[0].effect.definition
        if effect.kind == .change, query["markup"] != nil {
            given = given.flatMap(Self.steps(ofSwapsIn:))
            // An effect that counts would take the digits of a colour for its number.
            if effect.drawnTexts != nil { given = given.map { $0.replacing(/<[^<>]*>/, with: "") } }
        }
        let keepsOwnTexts = given.isEmpty && query["template"] != nil
        return (request, keepsOwnTexts ? [] : request.heading.textsToShow(from: given))
    }

    /// A text that changes as a whole can hold no swap, so each alternative becomes a text of its own.
    private static func steps(ofSwapsIn markup: String) -> [String] {
        let swap = /<swap\b[^<>]*>([^<>]*)<\/swap>/
        let count = markup.matches(of: swap).map { $0.1.split(separator: "|").count }.max() ?? 1
        return (0..<min(max(count, 1), mostSteps)).map { step in
            markup.replacing(swap) { match in
                let alternatives = match.1.split(separator: "|")
                return alternatives.isEmpty ? "" : alternatives[step % alternatives.count]
            }
        }
    }

    private var effects: [(name: String, definition: EffectDefinition)] {
        (reader.ownEffects + Catalog.effectNames).compactMap { name in
            (try? reader.catalog.effect(reader.setting("effect", [name]))).map { (name, $0) }
        }
    }

    private var templateNames: [String] { reader.ownTemplates + Catalog.templateNames }

    private static func json(for format: Format) -> JSON {
        [
            "name": JSON(format.rawValue), "extension": JSON(format.fileExtension),
            "medium": JSON(format.medium.rawValue),
        ]
    }

    private func controls(for options: [Option]) -> JSON {
        .array(
            options.map { option in
                var control = Control(option.spec)
                switch option.spec.name {
                case "enter":
                    control.choose(among: effects.filter { $0.definition.kind == .entrance }.map(\.name))
                case "exit":
                    control.choose(
                        among: effects.filter { [.entrance, .exit].contains($0.definition.kind) }.map(\.name))
                case "background-image": control.choose(among: reader.assets.names(of: .picture))
                case "font":
                    control.suggestions = reader.assets.names(of: .font) + Design.allCases.map(\.family)
                default: break
                }
                return control.json
            })
    }
}

/// The studio's page, or one of the scripts and style sheets in `templates/web`.
struct StudioFile {
    static var page: StudioFile { StudioFile(text: TextTemplate("web/index.html").text, type: "text/html") }

    private static let types = ["js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"]
    /// A heading is put into the page with its own `<style>`, so only styles may be inline.
    private static let pagePolicy = [
        "default-src 'none'", "script-src 'self'", "connect-src 'self'", "style-src 'self' 'unsafe-inline'",
        "img-src 'self' data: blob:",
        "font-src data:", "base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'",
    ].joined(separator: "; ")

    private let text: String
    private let type: String

    var response: Response {
        var response = Response(Array(text.utf8), type: type + "; charset=utf-8", caching: .whileUnchanged)
        if type == "text/html" { response.securityPolicy = Self.pagePolicy }
        return response
    }
}

extension StudioFile {
    init?(urlPath: String) {
        let folder = "/studio/"
        guard urlPath.hasPrefix(folder), let type = Self.types[Path.fileExtension(of: urlPath) ?? ""],
            let file = EmbeddedFile.all.first(where: { $0.path == "web/" + urlPath.dropFirst(folder.count) })
        else { return nil }
        self.init(text: file.text, type: type)
    }
}
