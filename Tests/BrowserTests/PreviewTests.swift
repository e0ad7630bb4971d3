import Foundation
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct PreviewTests {
    static let text = #"It's <b> "%NAME%" $x"#

    @Test func theControlsWork() throws {
        let page = try glyphcast([
            "preview", Self.text, "-e", "rise", "-e", "wave", "--template", "editorial", "--amplitude", "9",
        ])
        try #require(page.status == 0, "\(page.error)")
        let scenes = try [["effect": "rise"], ["effect": "wave", "amplitude": "9"]].map {
            try RenderRequest([Self.text], $0).scene
        }
        try Browser.with { browser in
            func faults(at moment: Moment) throws -> [String] {
                // Headings may have shrunk to fit, which `observe` measures away.
                let seen = try browser.observe(at: [nil])[0]
                return (0..<4).compactMap { scenes[$0 / 2].fault(in: seen[$0], at: moment) }
            }
            let tab = "\u{E004}"
            let enter = "\u{E007}"
            let right = "\u{E014}"
            let home = "\u{E011}"
            try browser.open(serve(page.bytes, as: "html"))
            usleep(1_600_000)
            let lagOfCSS: Double = try browser.evaluate(
                """
                await frames();
                const card = document.querySelector('article:nth-child(2)');
                const wave = card.getAnimations({subtree: true}).find(each => each.playState == 'running');
                return card.querySelectorAll('.stage svg[role=img]')[1].getCurrentTime() - wave.currentTime / 1000;
                """)
            #expect(abs(lagOfCSS) < 0.05)

            try browser.press(tab + enter)
            let paused = try browser.pictures(of: "article:nth-child(2) .stage")
            usleep(200_000)
            #expect(try browser.pictures(of: "article:nth-child(2) .stage") == paused)

            // Back to the start, where the entrance has long finished, and on by 0.3 s.
            try browser.press(tab + home + String(repeating: right, count: 30))
            try browser.perform("await frames()")
            #expect(try faults(at: .playing(0.3)) == [])

            try browser.press(tab + enter)
            #expect(try browser.screenshot()[2, 2][0] < 40)
            #expect(
                try browser.evaluate(
                    "return getComputedStyle(document.querySelector('section + section .stage rect')).fill")
                    == "rgb(28, 28, 30)")

            try browser.press(tab + enter)
            try browser.perform("await frames()")
            #expect(try faults(at: .still) == [])
            try browser.press(enter)
            try browser.perform("await frames()")
            #expect(try faults(at: .playing(0.3)) == [])

            // The command that a card shows makes the file that it offers.
            let card: [String] = try browser.evaluate(
                """
                const card = document.querySelector('article:nth-child(2)');
                card.querySelector('.command button').click();
                return [getSelection().toString(), await (await fetch(card.querySelector('a[download]').href)).text()];
                """)
            let folder = try Folder()
            try run(["sh", "-c", Project.executable + card[0].dropFirst("glyphcast".count)], in: folder)
            #expect(try folder.text("wave.svg") == card[1])

            try browser.devTools(
                "Emulation.setDeviceMetricsOverride",
                ["width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": false])
            defer { _ = try? browser.devTools("Emulation.clearDeviceMetricsOverride") }
            #expect(try browser.evaluate("return document.documentElement.scrollWidth") <= 360)
        }
    }
}
