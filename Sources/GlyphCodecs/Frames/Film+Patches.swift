import GlyphPixels
import GlyphSupport

// The ways in which a format with full alpha can store what changes in a film.
extension Film {
    /// Makes a file of the patches that a function finds, one frame after another.
    typealias Writer = (_ finding: (FramePipeline.DrawnFrame) -> PicturePatch?) throws(Diagnostic) -> [UInt8]

    /// Each patch replaces a rectangle with its very pixels.
    func exactFile(_ write: Writer) throws(Diagnostic) -> [UInt8] {
        var current = CurrentFrame()
        return try write { drawn in
            let region = current.update(with: drawn.parts).region.withEvenOrigin
            return region.isEmpty ? nil : PicturePatch(picture: .full(current.surface.cropped(to: region)))
        }
    }

    /// The patches have the colours of one palette, and leave out changes too small to see.
    func indexedFile(quality: Quality, _ write: Writer) throws(Diagnostic) -> [UInt8] {
        try PaletteChooser(film: self, quality: quality).file { palette throws(Diagnostic) in
            var finder = PatchFinder(film: self, palette: palette)
            return (try write { finder.patch(to: $0) }, finder.frames.missed)
        }
    }
}
