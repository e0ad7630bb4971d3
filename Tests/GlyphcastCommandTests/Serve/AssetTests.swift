import Foundation
import TestSupport
import Testing

/// Which files a request can make the service read.
struct AssetTests {
    private static let effect = "version: 1\ntracks:\n  y: [0, {to: 9, in: 1}, {to: 0, in: 1}]\n"

    private let folder: Folder

    init() throws {
        folder = try Folder()
        for place in ["assets", "private"] {
            try folder.write("\(place)/Brand.ttf", [UInt8](contentsOf: TestFont.noto("Serif")))
            try folder.write(
                "\(place)/logo.png", [UInt8](contentsOf: Project.root + "/docs/pictures/logo.png"))
            try folder.write("\(place)/nod.yaml", Self.effect)
            try folder.write(
                "\(place)/brand.yaml", "version: 1\nfont: Brand.ttf\neffect: nod.yaml\ncolor: teal\n")
        }
        try folder.write("assets/leaky.yaml", "version: 1\nfont: ../private/Brand.ttf\n")
        try folder.link("assets/linked.ttf", to: folder["private/Brand.ttf"])
    }

    @Test func assetsAreUsedByName() throws {
        let service = try RunningService(["--assets", folder["assets"]])
        let cases = [
            "template=brand": ["--template", "assets/brand.yaml"],
            "font=Brand.ttf&effect=nod": ["--font", "assets/Brand.ttf", "-e", "assets/nod.yaml"],
            "background-image=logo.png": ["--background-image", "assets/logo.png"],
        ]
        for (query, options) in cases {
            let expected = try glyphcast(["render", "Hi"] + options, in: folder).bytes
            #expect(try service.get("/render.svg?text=Hi&\(query)").bytes == expected, "\(query)")
        }
    }

    @Test(arguments: [true, false]) func noParameterReachesAnotherFile(hasAssets: Bool) throws {
        let service = try RunningService(hasAssets ? ["--assets", folder["assets"]] : [])
        let files = [
            "font": "Brand.ttf", "template": "brand.yaml", "effect": "nod.yaml", "enter": "nod.yaml",
            "exit": "nod.yaml", "background-image": "logo.png",
        ]
        var queries = [
            "text=Hi&font=linked.ttf", "text=Hi&template=leaky", "text=Hi&font=Noto+Serif",
            "text=Hi&each=a.csv",
        ]
        for (option, file) in files {
            for path in [folder["private/\(file)"], "../private/\(file)", "~/\(file)"] {
                queries.append("text=Hi&\(option)=\(path.inQuery)")
                queries.append("text=Hi&set=" + "\(option)=\(path)".inQuery)
                queries.append("markup&text=" + "<span \(option)=\"\(path)\">Hi</span>".inQuery)
                queries.append("markup&text=" + "<swap \(option)=\"\(path)\">a|b</swap>".inQuery)
            }
        }
        for query in queries {
            let reply = try service.get("/render.html?" + query)
            #expect(reply.status == 400, "\(query)")
            // The answer must not tell whether the file is there.
            let missing = try service.get("/render.html?" + query.replacing("private", with: "nowhere"))
            #expect(missing.text.replacing("nowhere", with: "private") == reply.text)
            #expect(!reply.text.contains(folder["assets"]))
        }
    }

    @Test func onlyAssetsTakesATemplateAndTextsAlone() throws {
        let service = try RunningService(["--assets", folder["assets"], "--only-assets"])
        let expected = try glyphcast(["render", "<b>Hi</b>", "--template", "assets/brand.yaml"], in: folder)
            .bytes
        #expect(try service.get("/render.svg?template=brand&text=%3Cb%3EHi%3C/b%3E").bytes == expected)
        let others = [
            "/render.svg?text=Hi", "/render.svg?text=Hi&template=neon",
            "/render.svg?text=Hi&template=brand&size=9",
            "/render.svg?text=Hi&template=brand&markup", "/?lines=Hi",
            "/countdown.gif?until=2027-01-01T00:00Z",
            "/studio/sample.svg?text=Hi&effect=wave",
        ]
        #expect(try Call(port: service.port, method: "POST", "/validate", body: [32]).reply().status == 403)
        for target in others { #expect(try service.get(target).status == 403, "\(target)") }
        #expect(try service.get("/studio/report.svg?text=Hi").status == 403)
        let unknown = try service.get("/render.svg?template=brend&text=Hi")
        #expect(unknown.status >= 400 && !(unknown.text + unknown.cause).contains("brand"))
        #expect(service.process.errorSoFar.contains("'leaky.yaml' is neither"))
    }
}
