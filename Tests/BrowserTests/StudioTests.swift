import Foundation
import TestSupport
import Testing

struct StudioTests {
    private static let enter = "\u{E007}"
    private static let tab = "\u{E004}"

    private let service: RunningService

    init() throws { service = try RunningService() }

    @Test func aNewcomerMakesAHeading() throws {
        try Browser.with { browser in
            try browser.open(service.address)
            try browser.waitForHeading(named: "Hello, world!")
            try browser.press(Self.tab)
            #expect(try browser.accessibleName(of: ":focus") == "Text")
            try browser.type("Build faster", into: "#texts textarea")
            try browser.waitForHeading(named: "Build faster")
            try browser.wait(
                until: "$('.tile img').src.includes('Build+faster') && $('.tile img').naturalWidth > 0")

            try browser.click(".tile input[value=float]")
            try browser.wait(until: "location.search.includes('effect=float')")
            try browser.click("#word-list button:last-child")
            try browser.press(Self.enter)
            try browser.type("safer", into: "#look-swap")
            try browser.wait(
                until:
                    "new URLSearchParams(location.search).get('text') == 'Build <b><swap>faster|safer</swap></b>'"
            )

            try browser.click(".tile input[value=morph]")
            try browser.wait(
                until:
                    "new URLSearchParams(location.search).getAll('text') == 'Build <b>faster</b>,Build <b>safer</b>'"
            )
            try browser.click(".tile input[value=float]")
            try browser.wait(until: "location.search.includes('swap')")

            try browser.type("huge", into: "#option-size")
            try browser.wait(
                until: "$('#option-size-messages').textContent.includes('huge') && !$('#download').href")
            #expect(try browser.accessibilityViolations() == [])
            try browser.type("40", into: "#option-size")
            try browser.wait(
                until: "!$('#option-size-messages').textContent && $('#download').href.includes('size=40')")

            let download: String = try browser.evaluate(
                "return await (await fetch(document.querySelector('#download').href)).text()")
            let expected = try glyphcast([
                "render", "--markup", "Build <b><swap>faster|safer</swap></b>", "-e", "float", "--size", "40",
            ]).output
            #expect(download == expected)
            let kilobytes = String(format: "%.1f kB", Double(expected.utf8.count) / 1000)
            try browser.wait(until: "$('#facts').textContent.includes('\(kilobytes)')")

            try browser.wait(until: "location.search.includes('size=40')")
            let shared: String = try browser.evaluate("return location.href")
            try browser.perform("history.back()")
            try browser.wait(until: "$('#option-size').value == '64'")
            try browser.open(shared)
            try browser.wait(
                until:
                    "$('#word-list .styled')?.textContent == 'faster / safer' && $('#option-size').value == '40'"
            )
            let hosts: [String] = try browser.evaluate(
                "return performance.getEntriesByType('resource').map(entry => new URL(entry.name).origin)")
            #expect(Set(hosts) == [service.address])
        }
    }

    @Test func browsingLosesNothing() throws {
        try Browser.with { browser in
            func waitForQuery(_ name: String, _ values: String) throws {
                try browser.wait(
                    until: "new URLSearchParams(location.search).getAll('\(name)') == '\(values)'")
            }
            try browser.open(service.address + "/?text=One&effect=wave&speed=2&size=50")
            try browser.waitForHeading(named: "One")
            try browser.click("#add-text")
            try browser.press("Two")
            try browser.waitForHeading(named: "One, Two")

            try browser.click(".tile input[value=count]")
            try waitForQuery("effect", "count")
            try browser.open(browser.evaluate("return location.href"))
            try browser.wait(until: "$('#aside').textContent.includes('One, Two')")
            try browser.click(".tile input[value=wave]")
            try waitForQuery("text", "One")
            try browser.type("Uno", into: "#texts textarea")
            try browser.click(".tile input[value=morph]")
            try waitForQuery("text", "Uno,Two")

            try browser.click("#gallery-kinds button:last-child")
            try browser.click(".tile input[value=neon]")
            try waitForQuery("size", "")
            try browser.click(#".tile input[value=""]"#)
            try waitForQuery("size", "50")

            try browser.perform(
                "for (const section of document.querySelectorAll('details')) section.open = true")
            try browser.type("9", into: #"[aria-label="Shadow: Blur"]"#)
            try waitForQuery("shadow", "0 2 9 #00000066")
        }
    }

    @Test func theViewsWorkOnAPhone() throws {
        try Browser.with { browser in
            try browser.devTools(
                "Emulation.setDeviceMetricsOverride",
                ["width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": false])
            defer { _ = try? browser.devTools("Emulation.clearDeviceMetricsOverride") }
            try browser.open(service.address + "/?text=Tide&effect=wave&dark-color=red")
            try browser.waitForHeading(named: "Tide")
            let animations = "$('#stage g').getAnimations({subtree: true})"
            try browser.perform(
                "const time = document.querySelector('#time'); time.value = 0.5; time.dispatchEvent(new Event('input'))"
            )
            try browser.wait(
                until:
                    "\(animations).length == 4 && \(animations).every(each => each.currentTime == 500 && each.playState == 'paused')"
            )
            try browser.click("#dark")
            try browser.wait(until: "getComputedStyle($('#stage text')).fill == 'rgb(255, 0, 0)'")
            try browser.click("#reduced")
            try browser.wait(until: "\(animations).length == 0")

            try browser.perform(
                "for (const section of document.querySelectorAll('details')) section.open = true")
            #expect(try browser.evaluate("return document.documentElement.scrollWidth") == 360)
            #expect(try browser.accessibilityViolations() == [])

            let help = try glyphcast(["render", "--help"]).output
            let options = help.matches(of: /(?m)^ +(?:-\w, )?--([a-z-]+)/).map { String($0.1) }
            let ids: [String] = try browser.evaluate(
                "return [...document.querySelectorAll('[id^=option-]')].map(input => input.id)")
            let aboutFiles = ["output", "force", "each", "encoding", "private", "keep-going", "help"]
            let withOwnPlace = ["effect", "template", "markup", "format"]
            #expect(
                Set(options.filter { !ids.contains("option-" + $0) }).subtracting(aboutFiles)
                    == Set(withOwnPlace))
        }
    }

    @Test func eachTextToCopyGivesTheSameHeading() throws {
        let text = #"-It's "$HOME" <b> & [x](y) `z` #1: \\"#
        let query =
            "text=\(text.inQuery)&effect=wave&enter=rise&enter.stagger=0.2&color=%23f00&italic=true&animation=smil"
        let expected = try service.get("/render.svg?" + query)
        try #require(expected.status == 200, "\(expected.cause)")
        try Browser.with { browser in
            try browser.open(service.address + "/?" + query)
            try browser.wait(until: "$('#download').href")
            let copies: [String: String] = try browser.evaluate(
                """
                return Object.fromEntries([...document.querySelectorAll('#snippet-kinds button')].map(button => {
                button.click();
                return [button.textContent, document.querySelector('#snippet').textContent];
                }));
                """)
            let url = try #require(copies["URL"])
            #expect(try service.get(String(url.dropFirst(service.address.count))).bytes == expected.bytes)

            let folder = try Folder()
            try folder.shell(copies["Command"] ?? "")
            #expect(try folder.bytes("heading.svg") == expected.bytes)
            try folder.write("glyphcast.yaml", copies["YAML"] ?? "")
            let build = try glyphcast(["build", "-o", "site"], in: folder)
            let built = try #require(
                folder.files(in: "site").first { $0.hasSuffix(".svg") }, "\(build.error)")
            #expect(try folder.bytes("site/" + built) == expected.bytes)
            #expect(
                copies["Swift"]?.contains(
                    ##"Heading(["-It's \"$HOME\" <b> & [x](y) `z` #1: \\"], options: ["effect": "wave", "##)
                    == true)

            let label = String(text.dropLast())
            let markdown = try run(["cmark"], input: Array((copies["Markdown"] ?? "").utf8)).output
            try browser.show(markdown + (copies["HTML"] ?? ""))
            let images: [[String]] = try browser.evaluate(
                "return [...document.images].map(image => [image.src, image.alt, String(image.naturalWidth > 0)])"
            )
            #expect(images == [[url, label, "true"], [url, label, "true"]])
        }
    }

    @Test func aDroppedFileGetsItsFindings() throws {
        try Browser.with { browser in
            try browser.open(service.address)
            try browser.waitForHeading(named: "Hello, world!")
            try browser.perform(
                """
                const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="parent.ran = 1"><rect><animate attributeName="x" to="5" dur="1s" repeatCount="infinite"/></rect></svg>';
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([svg], '<b>.svg'));
                document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
                """)
            try browser.wait(
                until:
                    "$('#findings').textContent.includes('infinite') && $('#check-picture').naturalWidth == 9"
            )
            try browser.wait(until: "$('#check-summary').textContent.startsWith('<b>.svg: ') && !window.ran")
            #expect(try browser.accessibilityViolations() == [])
        }
    }
}

extension Browser {
    /// - Parameter condition: JavaScript, in which `$` finds an element.
    fileprivate func wait(until condition: String) throws {
        try eventually(condition) {
            try evaluate(
                "const $ = selector => document.querySelector(selector); return (\(condition)) ? true : null",
                as: Bool?.self)
        }
    }

    fileprivate func waitForHeading(named name: String) throws {
        try wait(until: "$('#stage svg title')?.textContent == '\(name)'")
    }

    fileprivate func click(_ selector: String) throws {
        let middle: [Int] = try evaluate(
            """
            const element = document.querySelector('\(selector)');
            element.scrollIntoView({block: 'center'});
            const box = element.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
            """)
        try point(x: middle[0], y: middle[1], click: true)
    }

    /// Types over what a field holds.
    fileprivate func type(_ text: String, into selector: String) throws {
        try perform("const field = document.querySelector('\(selector)'); field.focus(); field.select()")
        try press(text)
    }
}
