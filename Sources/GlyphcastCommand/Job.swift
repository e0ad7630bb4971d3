import GlyphFiles
import GlyphHeading
import GlyphSettings

/// What one run of a command reads its files through, so that none of them can be written over.
struct Job {
    let inputs = InputFiles()
    let catalog: Catalog
    let renderer: Renderer

    init() {
        catalog = Catalog(inputs: inputs)
        renderer = Renderer(inputs: inputs)
    }
}
