import GlyphFiles
import GlyphHeading
import GlyphSupport

/// What the extension of an output's name promises.
struct OutputName {
    /// Extensions whose readers could make nothing of any format that Glyphcast writes.
    ///
    /// One such as `.tmp`, `.txt` or `.liquid` promises nothing, and may hold markup.
    private static let otherFormats: Set<String> = {
        let pictures = "jpg jpeg jfif jxl webp avif heic heif bmp tif tiff ico icns psd"
        let drawings = "svgz pdf eps ps ai emf wmf"
        let films = "mp4 m4v webm mov avi mkv ogv mpg mpeg swf lottie tgs riv"
        let codeAndData = "css scss sass less js mjs cjs ts json yaml yml toml csv"
        let fonts = "ttf otf ttc otc woff woff2"
        let documents = "eml doc docx ppt pptx xls xlsx odt zip gz tar br"
        let lists = [pictures, drawings, films, codeAndData, fonts, documents]
        return Set(lists.flatMap { $0.split(separator: " ").map(String.init) })
    }()

    let path: String
    private let fileExtension: String

    init(_ path: String) {
        self.path = path
        fileExtension = Path.fileExtension(of: path) ?? ""
    }

    /// The format that the extension names.
    var format: Format? { Format(fileExtension: fileExtension) }

    /// Whether the extension is that of a format which Glyphcast does not write.
    var namesAnotherFormat: Bool { Self.otherFormats.contains(fileExtension) }

    /// Why a name that ``namesAnotherFormat`` will not do.
    func refusal(choices: [String], alternative: String? = nil) -> DiagnosticList {
        let extensions = choices.map { "." + $0 }.listed(with: "or")
        return .usage(
            "\(path.quoted) names a format, \(fileExtension), that this command does not write",
            hint: "end the name in \(extensions)" + (alternative.map { ", or " + $0 } ?? ""))
    }

    /// A warning if the file holds something other than its name says.
    func warnings(holding content: Format) -> [Diagnostic] {
        // An SVG file and inline SVG serve for each other, and so do the two kinds of PNG.
        let family: Set<Format> = !content.exporter.medium.isText ? [.png, .apng] : [.svg, .html]
        let isKin = format.map { family.contains($0) && family.contains(content) } ?? false
        guard namesAnotherFormat || format != nil && format != content && !isKin else { return [] }
        return [Diagnostic("\(path.quoted) holds \(content.rawValue), whatever its name says")]
    }
}
