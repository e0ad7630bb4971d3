import GlyphExport
import GlyphFiles
import GlyphSettings
import GlyphSupport

/// What one piece of work reads its files through, so that a transaction can spare them all.
package struct Job: Sendable {
    package let inputs = InputFiles()
    package let catalog: Catalog
    package let renderer: Renderer

    package init() {
        catalog = Catalog(inputs: inputs)
        renderer = Renderer(inputs: inputs)
    }

    /// The request that some settings make. The fonts that it names count as read from now on.
    package func request(from settings: [Setting], texts: [String] = []) throws(DiagnosticList)
        -> RenderRequest
    {
        let request = try RenderRequest(settings, texts: texts, catalog: catalog)
        for file in request.heading.namedFiles { inputs.add(file) }
        return request
    }

}
