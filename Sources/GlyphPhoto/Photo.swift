import GlyphFiles
import GlyphGraphics
import GlyphSupport

/// A PNG, a JPEG or a WebP that a user gave: a photo or a logo. Its pixels are decoded only when they are needed.
package final class Photo: Sendable {
    /// Some of the upright picture, at one size.
    private struct Request: Hashable {
        /// In shares of the width and the height.
        let part: Rect
        let width, height: Int
    }

    private static let decoders: [any PhotoDecoder] = [JPEGDecoder(), PNGDecoder(), WebPDecoder()]

    private let path: String
    private let bytes: [UInt8]
    private let decoder: any PhotoDecoder
    private let header: PhotoHeader
    private let orientation: Orientation
    /// All headings of a merge ask for the same few sizes.
    private let grids = Cache<Request, PixelGrid>(capacity: 6)
    private let files = Cache<Request, PictureFile>(capacity: 6)

    /// - Parameter path: Names the file in messages.
    package init(_ bytes: [UInt8], path: String) throws(Diagnostic) {
        guard let decoder = Self.decoders.first(where: { $0.recognizes(bytes) }) else {
            throw Self.refusal(of: bytes, path: path)
        }
        do { header = try decoder.header(of: bytes) } catch { throw error.blaming(path, as: decoder) }
        try Self.checkSize(in: header, path: path)
        self.path = path
        self.bytes = bytes
        self.decoder = decoder
        orientation = Orientation(exif: header.exif)
    }

    /// The size of the upright picture, in pixels.
    package var size: Point {
        let stored = Point(Double(header.width), Double(header.height))
        return orientation.isTransposed ? Point(stored.y, stored.x) : stored
    }

    /// The mean of all its pixels.
    package func meanColor() throws(Diagnostic) -> RGBA {
        let pixel = try pixels(of: Rect(width: 1, height: 1), width: 1, height: 1)[0, 0]
        let channels = [0, 8, 16, 24].map { Double((pixel >> $0) & 0xFF) / 255 }
        return RGBA(red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3])
    }

    /// The whole picture, stretched over a frame.
    package func bitmap(in frame: Rect) -> Bitmap {
        Bitmap(Cutout(photo: self, part: Rect(width: 1, height: 1)), frame: frame)
    }

    /// The largest part of the picture that has the shape of a frame.
    ///
    /// - Parameter focus: In shares of the width and the height. It comes as near to the frame's centre as it can.
    package func bitmap(covering frame: Rect, focus: Point) -> Bitmap {
        let scale = max(frame.width / size.x, frame.height / size.y)
        let width = min(frame.width / scale / size.x, 1)
        let height = min(frame.height / scale / size.y, 1)
        let part = Rect(
            x: (focus.x - width / 2).clamped(to: 0...1 - width),
            y: (focus.y - height / 2).clamped(to: 0...1 - height),
            width: width, height: height)
        return Bitmap(Cutout(photo: self, part: part), frame: frame)
    }

    fileprivate func pixels(of part: Rect, width: Int, height: Int) throws(Diagnostic) -> PixelGrid {
        let request = Request(part: part, width: width, height: height)
        return try grids.value(for: request) { () throws(Diagnostic) in try decode(request) }
    }

    fileprivate func file(of part: Rect, width: Int, height: Int) throws(Diagnostic) -> PictureFile {
        let request = Request(
            part: part, width: Int((part.width * size.x).rounded()).clamped(to: 1...width),
            height: Int((part.height * size.y).rounded()).clamped(to: 1...height))
        return try files.value(for: request) { () throws(Diagnostic) in
            try decode(request).smallFile(mayBeFlat: !(decoder is JPEGDecoder))
        }
    }

    private func decode(_ request: Request) throws(Diagnostic) -> PixelGrid {
        let width = orientation.isTransposed ? request.height : request.width
        let height = orientation.isTransposed ? request.width : request.height
        let part = orientation.stored(request.part).applying(
            .scale(Double(header.width), Double(header.height)))
        // A decoder shrinks coarsely, so the last halving is left to the rescaler.
        let spare = min(part.width / Double(width), part.height / Double(height)) / 2
        let shrinkage = decoder.shrinkages.first { Double($0) <= spare } ?? 1
        var grid = PixelGrid(
            width: (header.width + shrinkage - 1) / shrinkage,
            height: (header.height + shrinkage - 1) / shrinkage)
        do {
            try decoder.decode(bytes, shrinkage: shrinkage, into: &grid)
            // The rescaler would take black ink for alpha. Any other picture is converted once it is small.
            if header.isCMYK { grid.convertToSRGB(from: header) }
            let shrunk = part.applying(.scale(1 / Double(shrinkage), 1 / Double(shrinkage)))
            grid = try grid.scaled(shrunk, toWidth: width, height: height)
        } catch {
            throw error.blaming(path, as: decoder)
        }
        if !header.isCMYK { grid.convertToSRGB(from: header) }
        return orientation.upright(grid)
    }
}

private struct Cutout: ScalablePicture {
    let photo: Photo
    let part: Rect

    func pixels(width: Int, height: Int) throws(Diagnostic) -> PixelGrid {
        try photo.pixels(of: part, width: width, height: height)
    }

    func file(width: Int, height: Int) throws(Diagnostic) -> PictureFile {
        try photo.file(of: part, width: width, height: height)
    }
}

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

/// Opens each photo once, for all the headings of a job. Many threads may use it at once.
package struct PhotoLibrary: Sendable {
    private let inputs: InputFiles
    private let photos = Cache<String, Photo>(capacity: 16)

    package init(inputs: InputFiles) { self.inputs = inputs }

    package func photo(at path: String) throws(Diagnostic) -> Photo {
        try photos.value(for: path) { () throws(Diagnostic) in
            try Photo(inputs.read(path, limit: Limits.photoFileBytes), path: path)
        }
    }
}
