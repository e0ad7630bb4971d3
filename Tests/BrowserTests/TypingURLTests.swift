import Foundation
import TestSupport
import Testing

/// The pictures of readme-typing-svg's URLs, against that service's schedule.
struct TypingURLTests {
    /// The middle of a letter that shows, and its baseline, in px.
    private struct Letter: Decodable, Equatable {
        let middle, baseline: Double
    }

    /// Of JetBrains Mono, at the usual size of 20 px.
    private static let advance = 12.0

    private func letters(in query: String, at times: [Double], reducedMotion: Bool = false) throws
        -> [[Letter]]
    {
        let svg = try RunningService().get("/?" + query).text
        return try Browser.with(reducedMotion: reducedMotion) { browser in
            try browser.show(svg)
            return try browser.evaluate(
                """
                const shows = element => element.checkVisibility({opacityProperty: true, visibilityProperty: true});
                const seen = [];
                for (const time of \(times)) {
                await seek(time);
                seen.push([...document.querySelectorAll('text')].filter(shows).map(text => {
                const [start, end] = [text.getStartPositionOfChar(0), text.getEndPositionOfChar(0)].map(point => point.matrixTransform(text.getCTM()));
                return {middle: Math.round((start.x + end.x) / 2), baseline: Math.round(start.y)};
                }));
                }
                return seen;
                """)
        }
    }

    private func row(_ count: Int, left: Double = 0, baseline: Double) -> [Letter] {
        (0..<count).map { Letter(middle: left + Self.advance * (Double($0) + 0.5), baseline: baseline) }
    }

    /// The edge crosses 120 px in 1.6 s, rests for 1 s, and goes back in 0.4 s.
    @Test func oneRowIsTypedHeldAndDeleted() throws {
        let times = [0.05, 0.1, 0.55, 0.57, 2.5, 2.87, 2.99, 3.3, 5, 6.1]
        let counts = [0, 1, 3, 4, 6, 3, 0, 2, 3, 1]
        let seen = try letters(
            in: "lines=abcdef;ghi;&font=Fira+Code&width=120&height=60&duration=2,000&pause=1000ms&weight=",
            at: times)
        #expect(seen == counts.map { row($0, baseline: 30) })
    }

    @Test func rowsAreTypedInTheirFinalPlacesAndStay() throws {
        let seen = try letters(
            in:
                "lines=abcd|ef&separator=|&multiline=TRUE&center=true&repeat=false&width=120&height=80&duration=1000",
            at: [0.5, 1.5, 60])
        let first = row(4, left: 36, baseline: 25)
        let second = row(2, left: 48, baseline: 50)
        #expect(seen == [Array(first[..<2]), first + second[..<1], first + second])
    }

    @Test func itsFaultsAreNotShared() throws {
        let tooWide = try letters(in: "lines=abcdefghij&width=60&repeat=false", at: [60])[0]
        #expect(tooWide.map(\.middle) == (0..<10).map { 6 * Double($0) + 3 })
        let hebrew = try letters(in: "lines=\("שלום".inQuery)&width=100&duration=1250", at: [0.15])[0]
        #expect(hebrew.count == 1 && hebrew[0].middle > 85)
        #expect(try letters(in: "lines=abc;de", at: [0.01], reducedMotion: true) == [row(3, baseline: 25)])
    }

    @Test func theCanvasHasItsSizeColoursAndName() throws {
        let service = try RunningService()
        let target =
            "/?lines=Hello;there&color=F00&background=%230000ff&width=90&height=40&vCenter=true&size=30&weight=800&unknown=1"
        try Browser.with { browser in
            try browser.show(service.get(target).text)
            try browser.perform("await seek(3.99)")
            let picture = try browser.pictures(of: "svg")[0]
            #expect(picture.width == 90 && picture.height == 40 && picture[89, 0] == [0, 0, 255, 255])
            #expect(picture.count(near: [255, 0, 0]) > 200)
            #expect(try browser.accessibleName(of: "svg") == "Hello, there")
        }
    }
}
