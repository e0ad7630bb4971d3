import GlyphHeading
import GlyphSettings
import GlyphSupport

/// The JSON Schema of a site file, made from the option table, so that editors can complete its keys.
package enum SiteSchema {
    /// A schema is known to be Glyphcast's by this, so it never changes.
    static let title = "Glyphcast site"

    package static var json: JSON {
        let scalar = JSON(["type": JSON(["string", "number", "boolean"])])
        func oneOrMany(_ item: JSON) -> [JSON] { [item, JSON(["type": JSON("array"), "items": item])] }
        func property(_ help: String, _ forms: [JSON]) -> JSON {
            JSON(["description": JSON(help), "anyOf": .array(forms)])
        }
        func choice(_ words: [String]) -> JSON { JSON(["enum": JSON(words)]) }
        let (string, boolean, heading) = (
            JSON(["type": JSON("string")]), JSON(["type": JSON("boolean")]),
            JSON(["$ref": JSON("#/definitions/heading")])
        )

        let specs = (Option.all.map(\.spec) + Catalog().effectOptions).uniqued(by: \.name)
        let suggestions = ["effect": Catalog.effectNames, "template": Catalog.templateNames]
        let options = specs.map { spec in
            let forms =
                switch spec.value {
                case .flag: [boolean]
                case .choice(let words): [choice(words)]
                case .one: (suggestions[spec.name].map { [choice($0)] } ?? []) + [scalar]
                case .many: oneOrMany(scalar) + [JSON(["type": JSON("object")])]
                }
            return (spec.name, property(spec.help, forms))
        }
        let fingerprint = property("Puts the content's hash in file names.", [boolean])
        let fileKeys = [
            ("text", property("The text, or the steps of a change.", oneOrMany(scalar))),
            ("formats", property("The kinds of file to write.", oneOrMany(choice(Format.names)))),
            (
                "rows",
                property(
                    "Rows, each with its own text and options.",
                    [JSON(["type": JSON("array"), "items": heading])])
            ), ("fingerprint", fingerprint),
        ]
        return JSON([
            "$schema": JSON("http://json-schema.org/draft-07/schema#"), "title": JSON(title),
            "type": JSON("object"),
            "required": JSON(["version", "headings"]), "additionalProperties": .bool(false),
            "patternProperties": JSON(["^x-": .object([]), "^\\$schema$": string]),
            "properties": JSON([
                "version": JSON(["const": JSON(VersionedFile.currentVersion)]),
                "output": property("The folder to write to, relative to this file.", [string]),
                "data": property(
                    "A second place for the manifest, with inline markup, as Jekyll needs.", [string]),
                "fingerprint": fingerprint,
                "defaults": heading,
                "headings": JSON([
                    "type": JSON("object"),
                    "additionalProperties": JSON(["anyOf": .array([heading] + oneOrMany(scalar))]),
                ]),
            ]),
            // An effect file may declare any other key.
            "definitions": JSON([
                "heading": JSON(["type": JSON("object"), "properties": .object(fileKeys + options)])
            ]),
        ])
    }
}
