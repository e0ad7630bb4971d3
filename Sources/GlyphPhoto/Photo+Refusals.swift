import GlyphSupport

extension Photo {
    /// Formats that people have pictures in, by some bytes and the place where a file has them.
    private static let otherFormats: [(name: String, mark: String, offset: Int)] = [
        ("an AVIF", "ftypavi", 4), ("a HEIC", "ftyphei", 4), ("a HEIC", "ftypmif", 4), ("a GIF", "GIF8", 0),
        ("a TIFF or a raw photo", "II*\0", 0), ("a TIFF or a raw photo", "MM\0*", 0), ("a PDF", "%PDF", 0),
        ("a Photoshop file", "8BPS", 0), ("an SVG", "<svg", 0), ("an XML or SVG file", "<?xml", 0),
        ("a web page", "<!DOCTYPE html", 0), ("a Git LFS pointer", "version https://git-lfs", 0),
    ]

    /// For a file that no decoder knows.
    static func refusal(of bytes: [UInt8], path: String) -> Diagnostic {
        guard !bytes.isEmpty else { return Diagnostic("\(path.quoted) is empty") }
        guard
            let format = otherFormats.first(where: { bytes.dropFirst($0.offset).starts(with: $0.mark.utf8) })
        else {
            return Diagnostic("\(path.quoted) is not a PNG, a JPEG or a WebP")
        }
        return Diagnostic(
            "\(path.quoted) is \(format.name)", hint: "give the picture as a PNG, a JPEG or a WebP")
    }

    static func checkSize(in header: PhotoHeader, path: String) throws(Diagnostic) {
        func tooLarge(limit: String) -> Diagnostic {
            Diagnostic(
                "\(path.quoted) is \(header.width)x\(header.height), past the limit of \(limit)",
                hint: "save a smaller copy")
        }
        guard max(header.width, header.height) <= Limits.photoSide else {
            throw tooLarge(limit: "\(Limits.photoSide.grouped) pixels a side")
        }
        guard header.width * header.height <= Limits.photoPixels else {
            throw tooLarge(limit: "\(Limits.photoPixels / 1_000_000) megapixels")
        }
    }
}

extension Diagnostic {
    /// A decoder's fault, with the name of the file.
    func blaming(_ path: String, as decoder: any PhotoDecoder) -> Diagnostic {
        Diagnostic(
            "cannot read the \(decoder.name) \(path.quoted): \(message)",
            hint: hint ?? "save or copy the file again")
    }
}
