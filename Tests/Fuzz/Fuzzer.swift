import GlyphFiles
import GlyphHTTP
import GlyphHeading
import GlyphKits
import GlyphPages
import GlyphPhoto
import GlyphPlatform
import GlyphPublish
import GlyphRecords
import GlyphServer
import GlyphSettings
import GlyphSupport
import Glyphcast

/// What libFuzzer feeds. `scripts/fuzz` builds this with AddressSanitizer and names one in `GLYPHCAST_FUZZ`.
enum Target: String {
    case css, smil, validator, color, markup, options, site, effect, font, colr, page, sheet, photo, url, html
    case attribute, apply

    static let chosen =
        getenv("GLYPHCAST_FUZZ").flatMap { Target(rawValue: String(cString: $0)) } ?? .validator
    private static let service = try? Service(options: Service.Options())
    private static let scratch = "input-\(getpid()).yaml"

    private static func fixTwice(_ bytes: [UInt8], file: String, for destination: Destination) {
        let validator = Validator(for: destination)
        let once = validator.fix(bytes: bytes, file: file).bytes
        precondition(validator.fix(bytes: once, file: file).bytes == once, "a second fix changed the file")
    }

    private static func applyAndUndo(_ page: [UInt8]) throws {
        let folder = "site-\(getpid())"
        try [OutputFile("a.html", page)].write(to: folder, force: true)
        try Pages([folder]).apply()
        let again = try Pages([folder]).apply()
        precondition(again.written.isEmpty, "a second run changed the page")
        try Pages([folder]).undo()
        precondition(File.contents(ofRegularFile: folder + "/a.html") == page, "the page did not come back")
    }

    /// Any error is a right answer. Only a crash, a leak or a hang is a fault.
    func run(_ bytes: [UInt8]) throws {
        let text = String(decoding: bytes, as: UTF8.self)
        let lines = text.split(separator: "\n").map {
            $0.split(separator: "=", maxSplits: 1).map(String.init)
        }.filter { $0.count == 2 }
        let head = #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">"#
        if [.site, .effect, .font, .colr, .photo].contains(self) {
            try [OutputFile(Self.scratch, bytes)].write(to: ".")
        }
        switch self {
        case .css:
            _ = Validator().validate(
                head
                    + #"<style><![CDATA[\#(text)]]></style><g class="a"><text id="a" y="20">Hi</text><rect/></g></svg>"#
            )
        case .smil:
            let attributes = lines.map { #" \#($0[0])="\#($0[1])""# }.joined()
            let animations = ["animate", "animateTransform", "animateMotion", "set"].map {
                "<\($0)\(attributes)/>"
            }.joined()
            _ = Validator().validate(head + #"<text id="a" y="20">Hi\#(animations)</text></svg>"#)
        case .validator:
            Self.fixTwice(bytes, file: "a.svg", for: bytes.count % 2 == 0 ? .img : .inline)
        case .html:
            Self.fixTwice(bytes, file: "a.html", for: .inline)
        case .attribute:
            let value = text.replacing("&", with: "&amp;").replacing("\"", with: "&quot;")
            try Self.applyAndUndo(
                Array(#"<meta charset=utf-8><h1 data-glyphcast="\#(value)">Hi <b>you</b></h1>"#.utf8))
        case .apply:
            // A page that has Glyphcast's own marks is rightly changed by an undo.
            guard !text.lowercased().contains("glyphcast-") else { return }
            try Self.applyAndUndo(bytes)
        case .color:
            _ = try Heading(".", effect: .none, style: Style(background: Paint(css: text))).svg(
                glyphs: .outlines)
        case .markup:
            // A text that could name a file is left out.
            guard !text.contains(".yaml"), !text.contains("font") else { return }
            let exit: Effect? = bytes.count % 2 == 0 ? nil : .fade()
            let heading = try Heading(markup: text, entrance: .rise(), exit: exit)
            _ = try (heading.htmlText(), heading.svg(glyphs: .outlines))
        case .options:
            // The first line is the texts. Options that name files are left out.
            let settings = lines.dropFirst().filter { !$0[1].contains("/") }.map {
                Setting($0[0], .arguments([$0[1]]))
            }
            let texts = lines.first?[1].split(separator: "|").map(String.init) ?? []
            let recipe = try RenderRequest(settings, texts: texts)
            let scene = try Renderer().render(recipe.heading).output.scene
            // A large raster is only slow.
            let pixels =
                Double(scene.size.width) * Double(scene.size.height) * recipe.export.scale
                * recipe.export.scale
            let seconds = scene.duration.isFinite ? scene.duration : scene.leadIn + scene.period + 4
            if recipe.export.format.medium.isText
                || max(pixels, 1e4) * max(seconds * recipe.export.framesPerSecond, 1) < 5e6
            {
                _ = try recipe.heading.export(recipe.export)
            }
        case .page:
            _ = try FrontMatter.record(in: bytes, file: "page.md").filling(text)
        case .sheet:
            let encoding = bytes.count % 8 == 0 ? "shift_jis" : nil
            let fields = Record.Field.all(in: "{{name|}} {{id|}}")
            let sheet = try Sheet(bytes, path: "people.csv", encoding: encoding, fields: fields)
            for row in sheet.rows { _ = try? sheet.record(of: row).filling("{{name}}") }
        case .photo:
            // A large picture is only slow.
            let size = try Photo(bytes, path: "photo").size
            guard size.x * size.y < 1e6 else { return }
            var heading = Heading(".", effect: .none)
            heading.style.canvas = CanvasSize(width: 30, height: 20)
            heading.style.backgroundImage = Self.scratch
            _ = try (heading.svg(glyphs: .outlines), heading.export(Export(.gif, scale: 1)))
        case .url:
            guard case .work(_, let work) = Self.service?.handle(Request(.get, target: bytes)) else { return }
            let deadline = ContinuousClock.now + .seconds(1)
            _ = work(Cancellation { .now > deadline })
        case .site: _ = Site(path: Self.scratch)
        case .effect:
            _ = try Heading(
                "Ab c", effect: Effect(named: Self.scratch), repeats: bytes.count % 2 == 0 ? nil : .times(2)
            ).svg()
        case .font:
            let heading = Heading("Hamburg é", effect: .none, style: Style(fonts: [Self.scratch]))
            _ = try (heading.svg(), heading.svg(glyphs: .outlines))
            var framed = heading
            framed.style.canvas = CanvasSize(width: 60, height: 20)
            framed.style.outline = TextOutline(width: 1, color: Paint(hex: 0))
            _ = try framed.export(Export(.png, scale: 1))
        case .colr:
            // The letters are those of the test fonts. Each is tried alone, so that one fault does not hide the rest.
            for letter in "ABCDEFGHIJKLMNOPQRSTUĆĊē" {
                var heading = Heading(
                    String(letter), effect: .none, style: Style(size: 8, fonts: [Self.scratch]))
                heading.style.axes = bytes.count % 2 == 0 ? ["CHNG": 0.5] : [:]
                heading.style.canvas = CanvasSize(width: 12, height: 12)
                _ = try? heading.svg()
                _ = try? heading.export(Export(.png, scale: 1))
            }
        }
    }
}

/// SwiftPM wants a `main` of its own, so libFuzzer is started from here.
@main
enum Fuzzer {
    private typealias Arguments = UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>
    private typealias Callback = @convention(c) (UnsafePointer<UInt8>, Int) -> Int32

    @_silgen_name("LLVMFuzzerRunDriver")
    private static func runDriver(
        _ count: UnsafeMutablePointer<Int32>, _ arguments: UnsafeMutablePointer<Arguments>,
        _ callback: Callback
    ) -> Int32

    @_silgen_name("__lsan_disable") private static func stopCheckingLeaks()
    @_silgen_name("__lsan_enable") private static func resumeCheckingLeaks()

    static func main() {
        // Effects that have been constructed are kept for good, partly behind tagged pointers that the leak checker cannot follow.
        stopCheckingLeaks()
        _ = [Effect.rise(), .fade()]
        resumeCheckingLeaks()

        var count = CommandLine.argc
        var arguments = CommandLine.unsafeArgv
        exit(runDriver(&count, &arguments, testOneInput))
    }
}

/// What libFuzzer calls with each input.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    try? Target.chosen.run(Array(UnsafeBufferPointer(start: start, count: count)))
    return 0
}
