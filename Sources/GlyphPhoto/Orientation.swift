import CGlyphEXIF
import GlyphGraphics

/// How a camera says that its picture is to be turned. The steps lead from the upright picture to the stored one.
struct Orientation: Sendable {
    /// The first step: whether rows and columns change places.
    let isTransposed: Bool
    private let mirrorsX, mirrorsY: Bool

    /// Data with no orientation, or with one that EXIF does not define, leaves the picture as it is.
    init(exif: [UInt8]) {
        let value = Self.value(in: exif) ?? 1
        isTransposed = [5, 6, 7, 8].contains(value)
        mirrorsX = [2, 3, 7, 8].contains(value)
        mirrorsY = [3, 4, 6, 7].contains(value)
    }

    private static func value(in exif: [UInt8]) -> Int? {
        let label = Array("Exif\0\0".utf8)
        // libexif needs the label that a JPEG has. Some programs keep it in a WebP too.
        let labelled = exif.starts(with: label) ? exif : label + exif
        guard !exif.isEmpty, let data = exif_data_new_from_data(labelled, UInt32(labelled.count)) else {
            return nil
        }
        defer { exif_data_unref(data) }
        guard let entry = exif_content_get_entry(data.pointee.ifd.0, EXIF_TAG_ORIENTATION)?.pointee,
            entry.format == EXIF_FORMAT_SHORT, entry.size >= 2
        else { return nil }
        return Int(exif_get_short(entry.data, exif_data_get_byte_order(data)))
    }

    /// Where a part of the upright picture is in the stored one. Both are in shares of the width and the height.
    func stored(_ part: Rect) -> Rect {
        let transposition = isTransposed ? Transform(a: 0, b: 1, c: 1, d: 0) : .identity
        let mirror = Transform.scale(mirrorsX ? -1 : 1, mirrorsY ? -1 : 1).about(Point(0.5, 0.5))
        return part.applying(mirror * transposition)
    }

    func upright(_ stored: PixelGrid) -> PixelGrid {
        guard isTransposed || mirrorsX || mirrorsY else { return stored }
        var upright = PixelGrid(
            width: isTransposed ? stored.height : stored.width,
            height: isTransposed ? stored.width : stored.height)
        for y in 0..<upright.height {
            for x in 0..<upright.width {
                let column = isTransposed ? y : x
                let row = isTransposed ? x : y
                upright[x, y] =
                    stored[
                        mirrorsX ? stored.width - 1 - column : column,
                        mirrorsY ? stored.height - 1 - row : row]
            }
        }
        return upright
    }
}
