import Foundation
import TestSupport
import Testing

/// What the service answers, and how it speaks HTTP.
struct RouteTests {
    private static let hello = "/render.svg?text=Hello&effect=wave"

    @Test func theBytesAreThoseOfTheCommand() throws {
        let service = try RunningService()
        let types = [
            "svg": "image/svg+xml", "html": "text/html; charset=utf-8", "gif": "image/gif",
            "png": "image/png", "apng": "image/apng", "webp": "image/webp",
        ]
        for (format, type) in types {
            let reply = try service.get(
                "/render.\(format)?text=A%5Cnb&text=%3Cc%3E&effect=transition&size=9&italic&tempo=4")
            let command = try glyphcast([
                "render", "A\\nb", "<c>", "-e", "transition", "--size", "9", "--italic", "--tempo", "4",
                "--format", format,
            ])
            #expect(reply.status == 200 && reply.headers["content-type"] == type)
            #expect(reply.bytes == command.bytes, "\(format)")
        }
        let real = try service.get("/render.html?text=Hi&format=html-text&enter=rise&set=enter.stagger=0.2")
        #expect(
            try real.bytes
                == glyphcast([
                    "render", "Hi", "--format", "html-text", "--enter", "rise", "--set", "enter.stagger=0.2",
                ]).bytes)
    }

    /// Past 256 sets of features, text is shaped in a way that leaves nothing behind.
    @Test func manyDifferentFeaturesChangeNoLaterHeading() throws {
        let service = try RunningService()
        let spans = (2..<300).map { #"<span feature="salt=\#($0)">a</span>"# }.joined()
        #expect(try service.get("/render.svg?effect=none&markup&text=" + spans.inQuery).status == 200)
        let expected = try glyphcast(["render", "AVA 1/2", "--feature", "frac", "--weight", "250"]).bytes
        #expect(try service.get("/render.svg?text=AVA+1/2&feature=frac&weight=250").bytes == expected)
    }

    @Test func aResponseCanBeKeptAndPacked() throws {
        let service = try RunningService()
        let plain = try service.get(Self.hello)
        let tag = try #require(plain.headers["etag"])
        #expect(tag.hasPrefix("\"") && plain.headers["cache-control"] == "public, max-age=86400")
        #expect(try service.get(Self.hello + "&size=9").headers["etag"] != tag)
        for known in [tag, "\"other\", W/\(tag)"] {
            let again = try service.get(Self.hello, headers: ["If-None-Match": known])
            #expect(again.status == 304 && again.bytes.isEmpty && again.headers["etag"] == tag)
        }

        let packed = try service.get(Self.hello, headers: ["Accept-Encoding": "br, gzip"])
        #expect(try run(["gunzip"], input: packed.bytes).bytes == plain.bytes)
        #expect(packed.headers["etag"] != tag && packed.headers["vary"] == "Accept-Encoding")
        #expect(try service.get(Self.hello, headers: ["Accept-Encoding": "gzip;q=0"]).bytes == plain.bytes)

        let head = try Call(port: service.port, method: "HEAD", Self.hello).reply()
        #expect(head.bytes.isEmpty && head.headers["content-length"] == String(plain.bytes.count))
    }

    @Test func aRefusalIsDrawnWhereAnImageWasWanted() throws {
        let service = try RunningService()
        let svg = try service.get("/render.svg?text=Hi&effect=wav")
        #expect(svg.status == 400 && svg.text.contains("<title>unknown effect 'wav'"))
        let png = try service.get("/render.png?text=Hi&effect=wav")
        #expect(try png.status == 400 && Picture(png: png.bytes).ink > 100)
        let json = try service.get("/render.gif?text=Hi&effect=wav", headers: ["Accept": "application/json"])
        #expect(
            try JSONDecoder().decode([String: [String]].self, from: Data(json.bytes)) == [
                "errors": [svg.cause]
            ])
        // No font has this character, so the message cannot show it either.
        #expect(
            try service.get("/render.svg?text=Hi&effect=%F4%8F%BF%BD").headers["content-type"]
                == "image/svg+xml")
    }

    @Test func eachRefusalNamesItsCauseAndIsNeverKept() throws {
        let service = try RunningService()
        let cases = [
            ("/render.svg", 400, "no text was given"), ("/render.svg?text=caf%E9", 400, "not valid UTF-8"),
            ("/render.svg?text=a&output=a.svg", 400, "unknown option 'output'"),
            ("/render.svg?text=a&kit=readme", 400, "several files"),
            ("/render.svg?text=a&format=gif", 400, "does not suit .svg"),
            ("/render.mp4?text=a", 404, "only the command makes video"),
            ("/studio/../../etc/passwd", 404, "there is nothing at"), ("/validate", 405, "use POST"),
            ("/render.svg?text=" + String(repeating: "a", count: 1001), 400, "1,000"),
            ("/render.html?text=a&id=%0D%0ASet-Cookie:%20a", 400, "id"),
            ("/render.png?text=a&canvas=1001x1000", 400, "4,000,000 pixels"),
            ("/?lines=", 422, "lines is empty"),
            ("/?lines=a&size=0", 422, "size"), ("/?lines=a&duration=-1", 422, "duration"),
            ("/?lines=a&pause=-1", 422, "pause"),
            ("/countdown.gif?until=2027-01-01T00:00:00", 400, "no time zone"),
            ("/countdown.gif", 400, "until is missing"),
        ]
        for (target, status, cause) in cases {
            let reply = try service.get(target)
            #expect(
                reply.status == status && reply.cause.contains(cause), "\(target.prefix(50)): \(reply.cause)")
            #expect(
                reply.headers["cache-control"]?.contains("no-store") == true
                    && reply.headers["set-cookie"] == nil)
        }
        #expect(try service.get("/render.svg?text=" + String(repeating: "a", count: 33_000)).status == 414)
        #expect(
            try Call(
                port: service.port, method: "POST", "/validate", body: [UInt8](repeating: 32, count: 5 << 20)
            ).reply().status == 413)
    }

    @Test func everyResponseIsInertAndUsersTextStaysText() throws {
        let service = try RunningService()
        let text = "<script>alert(1)</script>\u{1B}[2J"
        for target in [
            "/", "/health", "/studio/studio.js", "/\(text.inQuery)", "/render.html?text=%3Cscript%3E",
            "/render.svg?\(text.inQuery)=1", "/?lines=%3Cscript%3E",
        ] {
            let reply = try service.get(target)
            #expect(reply.headers["x-content-type-options"] == "nosniff")
            #expect(reply.headers["content-security-policy"]?.hasPrefix("default-src 'none';") == true)
            #expect(!reply.text.contains("<script>"), "\(target)")
        }
        _ = try service.get("/é\u{1B}[2J")
        let log = try service.stop(with: SIGTERM).error.split(separator: "\n")
        #expect(log.count == 8)
        #expect(log.last?.wholeMatch(of: /\S+Z 127\.0\.0\.1 GET \/%C3%A9%1B\[2J 40\d \d+B [\d.]+ms/) != nil)
    }

    @Test func quietMeansNoLog() throws {
        let service = try RunningService(["--quiet"])
        #expect(try service.get("/health").text == "ok\n")
        #expect(try service.stop(with: SIGTERM).error == "")
    }

    @Test func validationGivesTheFindingsOfTheCommand() throws {
        let service = try RunningService()
        let svg = Array(
            ##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect><animate attributeName="x" to="5" dur="1s" repeatCount="infinite"/></rect></svg>"##
                .utf8)
        func rules(in json: String) -> [Substring] { json.matches(of: /"rule": "([^"]+)"/).map(\.1) }
        let expected = rules(in: try glyphcast(["validate", "-", "--format", "json"], input: svg).output)
        #expect(!expected.isEmpty)
        #expect(
            try rules(in: Call(port: service.port, method: "POST", "/validate", body: svg).reply().text)
                == expected)
        let fewer = try Call(port: service.port, method: "POST", "/validate?ignore=\(expected[0])", body: svg)
            .reply()
        #expect(rules(in: fewer.text) == Array(expected.dropFirst()))
    }

    @Test func theDescriptionListsEveryRoute() throws {
        let reply = try RunningService().get("/openapi.json")
        let document = try JSONSerialization.jsonObject(with: Data(reply.bytes)) as? [String: Any]
        let paths = try #require(document?["paths"] as? [String: Any])
        let renders = ["svg", "html", "gif", "apng", "png", "webp", "jpg"].map { "/render.\($0)" }
        #expect(
            Set(paths.keys)
                == Set(renders + ["/", "/countdown.gif", "/validate", "/health", "/openapi.json"]))
    }

    @Test func onlyKnownHostNamesAreAnswered() throws {
        let service = try RunningService(["--allow-host", "Headings.example"])
        let statuses = [
            "localhost:1": 200, "[::1]:80": 200, "127.9.9.9": 200, "headings.EXAMPLE:443": 200,
            "other.example": 403, "127.0.0.1.other.example": 403, "notlocalhost": 403,
        ]
        for (host, status) in statuses {
            #expect(try service.get("/health", headers: ["Host": host]).status == status, "\(host)")
        }
    }

    @Test func aServerThatCannotStartSaysWhy() throws {
        let service = try RunningService()
        let cases = [
            (["--port", String(service.port)], "is in use"), (["--port", "70000"], "65535"),
            (["--only-assets"], "needs --assets"),
            (["--assets", "missing"], "not a folder"),
        ]
        for (options, cause) in cases {
            let result = try glyphcast(["serve"] + options)
            #expect(
                result.status > 0 && result.error.replacing(",", with: "").contains(cause), "\(result.error)")
        }
        withExtendedLifetime(service) {}
    }

    @Test func theLogHoldsNoValueOfAQuery() throws {
        let service = try RunningService()
        for query in ["text=Dear+Ada", "text=Hi&effect=Ada", "Ada"] {
            _ = try service.get("/render.png?" + query)
        }
        let log = try service.stop(with: SIGTERM).error
        #expect(log.ranges(of: "/render.png").count == 3 && !log.contains("Ada"))
    }

    @Test func aProbeMayGiveAnAddressAsItsHostAndATargetMayBeAbsolute() throws {
        let service = try RunningService(["--allow-host", "headings.example.com"])
        #expect(try service.get("/health", headers: ["Host": "192.0.2.7:8080"]).status == 200)
        #expect(try service.get(Self.hello, headers: ["Host": "192.0.2.7:8080"]).status != 200)
        #expect(try service.get(service.address + Self.hello).bytes == service.get(Self.hello).bytes)
    }

    @Test func theDescriptionOffersNoVideo() throws {
        let description = try RunningService().get("/openapi.json").text
        #expect(description.contains(#""html-text""#) && !description.contains(#""mp4""#))
    }

    @Test(arguments: [
        "lines=Hi&color=%ffffff", "lines=Hi&other=%ff", "lines=Hi;%E2%80%8B", "lines=Hi%F4%8F%BF%BD",
    ])
    func aTypingURLThatTheOriginalDrawsIsDrawn(query: String) throws {
        let reply = try RunningService().get("/?" + query)
        #expect(reply.status == 200, "\(reply.cause)")
    }

    @Test func theRowsOfATypedBlockShrinkTogether() throws {
        let longRow = String(repeating: "H", count: 60)
        let svg = try RunningService().get("/?multiline=true&height=200&size=40&lines=H;" + longRow).text
        let scales = svg.matches(of: /transform="[^"]*(?:scale|matrix)\(([\d.]+)/).compactMap { Double($0.1) }
        #expect(scales.count >= 2 && Set(scales).count == 1 && scales[0] < 0.5, "\(scales)")
    }
}
