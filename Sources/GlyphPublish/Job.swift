import GlyphExport
import GlyphFiles
import GlyphSettings
import GlyphSupport

/// The catalogue and the renderer of one run. They record each file that they read, so that no output overwrites it.
package struct Job: Sendable {
    package let inputs = InputFiles()
    package let catalog: Catalog
    package let renderer: Renderer

    package init() {
        catalog = Catalog(inputs: inputs)
        renderer = Renderer(inputs: inputs)
    }

    /// Builds a request, and records the fonts and pictures that it names as inputs.
    package func request(from settings: [Setting], texts: [String] = []) throws(DiagnosticList)
        -> RenderRequest
    {
        let request = try RenderRequest(settings, texts: texts, catalog: catalog)
        for file in request.heading.namedFiles { inputs.add(file) }
        return request
    }

}
