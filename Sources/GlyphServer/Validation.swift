import GlyphHTTP
import GlyphSettings
import GlyphSupport
import GlyphValidate

/// Judges the SVG in a request's body.
struct Validation {
    private var validator = Validator()

    init(_ query: Query) throws(Diagnostic) {
        validator.byteLimit = Request.bodyLimit
        for item in query.items {
            let setting = Setting(item.name, .arguments([item.value ?? ""]))
            switch setting.name {
            case "for": validator.destination = try setting.choice()
            case "ignore":
                for name in try setting.words() { validator.ignoredRules.insert(try Rule(named: name).name) }
            default: throw .unknown("parameter", item.name, among: ["for", "ignore"])
            }
        }
    }

    /// The findings, as the command prints them in JSON.
    func response(for svg: [UInt8]) throws(Diagnostic) -> Response {
        guard !svg.isEmpty else { throw Diagnostic("the body is empty", hint: "send the SVG as the body") }
        return Response(json: .array(validator.validate(bytes: svg).map(\.json)), caching: .never)
    }
}
