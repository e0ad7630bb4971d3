import GlyphSettings
import GlyphSupport
import GlyphTypeset

extension Command {
    static let fonts = Command(
        name: "fonts", usage: "[TEXT] [options]",
        summary: "Lists the fonts, or says which would draw each part of a text.",
        options: [.json], takesHeadingOptions: true
    ) { arguments in
        let heading = try RenderRequest(arguments.heading, catalog: arguments.job.catalog).heading
        let isJSON = try arguments.flag("json")
        guard !arguments.operands.isEmpty else {
            return try Console.print(list(FontFamily.all, asJSON: isJSON))
        }
        let runs = try arguments.job.renderer.fontRuns(in: arguments.texts(), styledAs: heading)
        let entries = runs.map {
            JSON(["text": JSON($0.text), "family": JSON($0.family), "source": JSON($0.source)])
        }
        let lines = runs.map { "\($0.text.quoted)\t\($0.family) (\($0.source.printable))\n" }
        try Console.print(isJSON ? JSON.array(entries).text : lines.joined())
    }

    private static func list(_ families: [FontFamily], asJSON: Bool) -> String {
        guard !asJSON else { return JSON.array(families.map(\.json)).text }
        let installed = families.filter { $0.design == nil }
        return "Built in:\n" + Help.table(families.filter { $0.design != nil }.map { ($0.name, $0.traits) })
            + "\nInstalled:\n"
            + (installed.isEmpty ? "  none\n" : Help.table(installed.map { ($0.name, $0.traits) }, limit: 44))
    }
}

extension FontFamily {
    fileprivate var traits: String {
        let (lightest, heaviest) = (
            weights.lowerBound.decimal(places: 0), weights.upperBound.decimal(places: 0)
        )
        let parts = [
            lightest == heaviest ? lightest : "\(lightest)–\(heaviest)", hasItalic ? "italic" : nil,
            isColored ? "colour" : nil,
            design.map { "--design \($0.rawValue)" },
        ]
        return parts.compactMap { $0 }.joined(separator: ", ")
    }

    fileprivate var json: JSON {
        JSON([
            "family": JSON(name), "design": JSON(design?.rawValue),
            "weights": .array([.number(weights.lowerBound), .number(weights.upperBound)]),
            "italic": .bool(hasItalic),
            "color": .bool(isColored),
        ])
    }
}
