import GlyphPixels
import GlyphSupport

// The ways in which a format with full alpha can store what changes in a film.
extension Film {
    /// Makes a file of the patches that a function finds, one frame after another.
    typealias Writer = (_ finding: (FramePipeline.DrawnFrame) -> PicturePatch?) throws(Diagnostic) -> [UInt8]

    /// The patches have the colours of one palette, and leave out changes too small to see. They are exact at the
    /// highest quality, and from the usual one up if no palette comes close.
    func file(quality: Quality, _ write: Writer) throws(Diagnostic) -> [UInt8] {
        guard quality < .highest else { return try exactFile(write) }
        return try PaletteChooser(film: self, quality: quality).file { palette throws(Diagnostic) in
            guard palette.isClose || quality < .usual else { return (try exactFile(write), []) }
            var finder = PatchFinder(film: self, palette: palette)
            return (try write { finder.patch(to: $0) }, finder.frames.missed)
        }
    }

    /// Each patch replaces a rectangle with its very pixels.
    private func exactFile(_ write: Writer) throws(Diagnostic) -> [UInt8] {
        var current = CurrentFrame()
        return try write { drawn in
            let region = current.update(with: drawn.parts).region.withEvenOrigin
            return region.isEmpty ? nil : PicturePatch(picture: .full(current.surface.cropped(to: region)))
        }
    }
}
