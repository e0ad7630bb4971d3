import GlyphSupport
import GlyphTypeset

extension Command {
    static let fonts = Command(
        name: "fonts", usage: "[TEXT] [options]",
        summary: "Lists the fonts, or says which would draw each part of a text.", options: [.json],
        takesHeadingOptions: true
    ) { arguments in
        let request = try arguments.job.request(from: arguments.heading)
        let wantsJSON = try arguments.flag("json")
        if arguments.operands.isEmpty {
            let families = FontFamily.all
            try Console.print(wantsJSON ? JSON.array(families.map(\.json)).text : list(of: families))
        } else {
            let phrases = try request.phrases(from: arguments.texts(), catalog: arguments.job.catalog)
            let runs = try arguments.job.renderer.fontRuns(in: phrases, styledAs: request.heading)
            try Console.print(wantsJSON ? JSON.array(runs.map(\.json)).text : runs.map(\.line).joined())
        }
    }

    private static func list(of families: [FontFamily]) -> String {
        let builtIn = families.filter { $0.design != nil }.map { ($0.name, $0.traits) }
        let installed = families.filter { $0.design == nil }.map { ($0.name, $0.traits) }
        let installedTable = installed.isEmpty ? "  none\n" : Help.table(installed, longestTerm: 44)
        return "Built in:\n" + Help.table(builtIn) + "\nInstalled:\n" + installedTable
    }
}

extension TextLayoutEngine.FontRun {
    fileprivate var line: String { "\(text.quoted)\t\(family) (\(source.printable))\n" }
    fileprivate var json: JSON { ["text": JSON(text), "family": JSON(family), "source": JSON(source)] }
}

extension FontFamily {
    fileprivate var traits: String {
        let lightest = weights.lowerBound.decimal(places: 0)
        let heaviest = weights.upperBound.decimal(places: 0)
        var traits = [lightest == heaviest ? lightest : "\(lightest)–\(heaviest)"]
        if hasItalic { traits.append("italic") }
        if isColored { traits.append("colour") }
        if let design { traits.append("--design \(design.rawValue)") }
        return traits.joined(separator: ", ")
    }

    fileprivate var json: JSON {
        [
            "family": JSON(name), "design": JSON(design?.rawValue),
            "weights": .array([.number(weights.lowerBound), .number(weights.upperBound)]),
            "italic": .bool(hasItalic), "color": .bool(isColored),
        ]
    }
}
