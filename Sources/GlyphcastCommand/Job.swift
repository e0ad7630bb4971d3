import GlyphFiles
import GlyphSettings
import GlyphTypeset

/// What one run of a command reads its files through, so that none of them can be written over.
struct Job {
    let inputs = InputFiles()
    let catalog: Catalog
    let fonts: FontLibrary

    init() {
        catalog = Catalog(inputs: inputs)
        fonts = FontLibrary(inputs: inputs)
    }
}
