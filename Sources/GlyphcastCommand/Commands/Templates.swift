import GlyphResources
import GlyphSettings
import GlyphSupport

extension Command {
    static let templates = Command(
        name: "templates", usage: "[NAME] [--json]",
        summary: "Lists the built-in templates, or prints one to start from.",
        options: [.json]
    ) { arguments in
        try arguments.allowOperands(1)
        var names = Catalog.templateNames
        if let name = arguments.operands.first {
            guard let file = EmbeddedFile.all.first(where: { $0.path == name.lowercased() + ".yaml" }),
                !name.contains("/")
            else {
                throw DiagnosticList(.unknown("template", name, among: names), isUsage: true)
            }
            guard try arguments.flag("json") else { return try Console.print(file.text) }
            names = [name]
        }
        let templates = try names.map { try Catalog().template(Setting("template", .arguments([$0]))) }
        guard try arguments.flag("json") else {
            return try Console.print(Help.table(templates.map { ($0.name, $0.summary) }, indent: 0))
        }
        let entries = templates.map { template in
            let options = template.settings.map { ($0.name, $0.json) }
            return JSON([
                "name": JSON(template.name), "summary": JSON(template.summary), "options": .object(options),
            ])
        }
        try Console.print(JSON.array(entries).text)
    }
}

extension Setting {
    fileprivate var json: JSON {
        switch value {
        case .arguments(let texts): JSON(texts)
        case .file(let yaml): yaml.json
        }
    }
}
