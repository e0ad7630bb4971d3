import GlyphResources
import GlyphSettings
import GlyphSupport

extension Command {
    static let templates = Command(
        name: "templates", usage: "[NAME] [--json]",
        summary: "Lists the built-in templates, or prints one to start from.", options: [.json]
    ) { arguments in
        try arguments.allowOperands(1)
        let wantsJSON = try arguments.flag("json")
        var names = Catalog.templateNames
        if let name = arguments.operands.first {
            guard let file = EmbeddedFile.yaml(in: "").first(where: { $0.name == name.lowercased() })?.file
            else {
                throw DiagnosticList.usage(.unknown("template", name, among: names))
            }
            guard wantsJSON else { return try Console.print(file.text) }
            names = [name]
        }
        let catalog = Catalog()
        let templates = try names.map { try catalog.template(Setting(flag: "template", values: [$0])) }
        if wantsJSON {
            try Console.print(JSON.array(templates.map(\.json)).text)
        } else {
            try Console.print(Help.table(templates.map { ($0.name, $0.summary) }, indent: 0))
        }
    }
}

extension Template {
    fileprivate var json: JSON {
        let options = settings.map { setting in
            switch setting.value {
            case .arguments(let texts): (setting.name, JSON(texts))
            case .file(let yaml): (setting.name, yaml.json)
            }
        }
        return ["name": JSON(name), "summary": JSON(summary), "options": .object(options)]
    }
}
