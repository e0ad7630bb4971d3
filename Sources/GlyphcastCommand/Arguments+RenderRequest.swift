import GlyphSettings
import GlyphSupport

extension Arguments {
    /// The heading that the options and the texts describe. With no text, a template's own is used.
    func recipe() throws -> RenderRequest {
        var recipe = try RenderRequest(heading, catalog: job.catalog)
        for fontFile in recipe.heading.fontFiles { job.inputs.add(fontFile) }
        if !operands.isEmpty { recipe.setTexts(try texts()) }
        guard !recipe.heading.texts.isEmpty || !recipe.heading.rows.isEmpty else {
            throw DiagnosticList.usage(
                "no text was given", hint: "try: glyphcast render \"Boing!\" -o boing.svg")
        }
        do {
            try recipe.checkTextCounts()
        } catch {
            let hint = operands.isEmpty ? "give your own text, in place of the template's" : error.hint
            throw DiagnosticList.usage(error.message, hint: hint)
        }
        return recipe
    }
}
