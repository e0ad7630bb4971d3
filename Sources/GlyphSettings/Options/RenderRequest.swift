import GlyphEffects
import GlyphHeading
import GlyphKits
import GlyphSupport
import GlyphYAML

/// A heading and the way to write it, as worked out from options.
package struct RenderRequest: Sendable {
    package var heading = Heading([], effect: .bounce())
    package var export = Export()
    package var email = EmailKit.Options()

    package var kit = Kit.none
    /// The kinds of file that a site writes, if it lists them.
    package var formats: [Format]?

    /// Keys that only files have.
    static let fileKeys = ["text", "formats", "rows"]
    /// Keys that a row cannot have.
    private static var bannerKeys: [String] {
        [
            "rows", "template", "formats", "repeat", "trigger", "background", "dark-background",
            "corner-radius", "decoration", "row-spacing", "padding", "canvas",
        ]
            + Option.all.filter { $0.group == .output || $0.group == .kit }.map(\.spec.name)
    }

    /// A recipe with every default, and no text.
    package init() {}

    /// Applies the template, then `defaults`, then `own`. The number of texts is left to be checked.
    package init(_ own: [Setting], defaults: [Setting] = [], catalog: Catalog = Catalog())
        throws(DiagnosticList)
    {
        var problems = DiagnosticList()
        var layers = [defaults, own]
        if let choice = own["template"] ?? defaults["template"],
            let template = problems.attempt(choice, { try catalog.template(choice) })
        {
            layers.insert(template.settings, at: 0)
        }
        let rowLayer = layers.lastIndex { $0["rows"]?.location != nil }
        var rows: [YAML] = []
        if let rowLayer, case .file(let list) = layers[rowLayer]["rows"]?.value { rows = list.items }
        self.init(layers: layers, isBanner: !rows.isEmpty, catalog: catalog, problems: &problems)
        var check = UnknownOptionCheck(catalog: catalog, layers: layers)
        if let rowLayer {
            addRows(rows, within: layers, at: rowLayer, catalog: catalog, check: &check, problems: &problems)
        }
        for (index, layer) in layers.enumerated() {
            // What stands beside `rows` in a file is inherited, but a flag must be for one of them.
            let isDirect =
                index == layers.count - 1 && (rows.isEmpty || layer.allSatisfy { $0.location == nil })
            check.refuse(layer, unlessFor: heading.parts, isDirect: isDirect, problems: &problems)
        }
        if let rowLayer, layers[rowLayer...].contains(where: { $0["text"] != nil }) {
            setTexts(heading.texts)
        }
        try problems.check()
    }

    /// Replaces the texts. Rows take one each, or all the rest if they change; rows left with none are dropped.
    package mutating func setTexts(_ texts: [String]) {
        var rest = texts[...]
        let needs = heading.rows.map(\.effect.definition.minimumTexts)
        var reserved = needs.reduce(0, +)
        heading.texts = texts
        heading.rows = zip(heading.rows, needs).compactMap { row, need in
            var row = row
            reserved -= need
            let changes = need > 1 || row.texts.count > 1 && row.effect.definition.takesSeveralTexts
            row.texts = Array(
                rest.prefix(reserved == 0 ? rest.count : changes ? max(rest.count - reserved, 2) : 1))
            rest = rest.dropFirst(row.texts.count)
            return row.texts.isEmpty ? nil : row
        }
    }

    package func checkTextCounts() throws(Diagnostic) {
        for part in heading.parts {
            try part.effect.definition.check(textCount: part.texts.count)
        }
    }

    private mutating func addRows(
        _ rows: [YAML], within layers: [[Setting]], at rowLayer: Int, catalog: Catalog,
        check: inout UnknownOptionCheck, problems: inout DiagnosticList
    ) {
        // A row overrides what stands beside `rows`, and is overridden by what overrides that.
        let shared = layers.map { $0.filter { $0.name != "text" } }
        for settings in rows.compactMap({ row in problems.attempt { try row.settings(for: "a row") } }) {
            for key in settings where Self.bannerKeys.contains(key.name) {
                problems.add(
                    Diagnostic(
                        "\(key.name) belongs to the whole heading", hint: "move it out of the row",
                        at: key.location))
            }
            let stack = Array(shared[...rowLayer] + [settings] + shared[(rowLayer + 1)...])
            let row = RenderRequest(layers: stack, isBanner: false, catalog: catalog, problems: &problems)
                .heading
            check.note(settings)
            check.refuse(
                settings, unlessFor: [row], isDirect: rowLayer == layers.count - 1, problems: &problems)
            heading.rows.append(row)
        }
    }

    /// - Parameter isBanner: Leaves the parameters of effects to the rows.
    private init(layers: [[Setting]], isBanner: Bool, catalog: Catalog, problems: inout DiagnosticList) {
        // Without its effect, nothing can be said of a parameter.
        let effect =
            layers.compactMap { $0["effect"] }.map { problems.read($0, with: catalog.effect) }.last
            ?? heading.effect.definition
        if let effect { heading.effect = Effect(effect) }
        for layer in layers {
            for option in Option.all {
                if let setting = layer[option.spec.name] {
                    problems.attempt(setting) { try setting.named { try option.apply(&self, setting) } }
                }
            }
            if let text = layer["text"], text.location != nil {
                problems.attempt(text) { heading.texts = try text.headingTexts() }
            }
            if let list = layer["formats"], list.location != nil {
                formats = problems.attempt(list, list.formats)
            }
            for setting in layer.effectSettings(problems: &problems) where !isBanner {
                guard let parameter = effect?.parameter(named: setting.name) else { continue }
                problems.attempt(setting) {
                    let argument = try setting.named { try parameter.parse(setting.text()) }
                    heading.effect.arguments[parameter.name] = argument
                }
            }
        }
    }
}
