import TestSupport
import Testing

struct AddressTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    @Test(arguments: [
        ("https://example.com/my dir", "https://example.com/my%20dir/"),
        ("https://example.com/a%20b/", "https://example.com/a%20b/"),
        ("{{ site.url }}/my dir", "{{ site.url }}/my%20dir/"), ("*|ASSETS|*", "*|ASSETS|*/"),
        ("https://example.com/[my dir]", "https://example.com/[my%20dir]/"),
        (#"https://example.com/"><b>"#, "https://example.com/&quot;&gt;&lt;b&gt;/"),
    ])
    func everyKitWritesABaseURLAlike(base: String, expected: String) throws {
        func markup(kit: String) throws -> String {
            try glyphcast(
                ["render", "Hi", "-e", "none", "--kit", kit, "--base-url", base, "-o", kit], in: folder
            ).output
        }
        #expect(try markup(kit: "readme").contains(#"srcset="\#(expected)heading-dark.svg""#))
        #expect(try markup(kit: "email").contains(#"srcset="\#(expected)heading.png""#))
        #expect(try markup(kit: "csp").contains(#"href="\#(expected)heading.css""#))
    }

    @Test(arguments: [
        "*|ARCHIVE|*", "{{ url }}", "{{ link | default: 'x' }}", "{% web_view_link %}", "%%view_email_url%%",
        "${url}", "<%= url %>", "[webversion]",
        "https://example.com/?id={{id}}",
    ])
    func aMergeTagSurvivesInALink(link: String) throws {
        let result = try glyphcast(
            ["email", "Hi", "-e", "none", "-o", ".", "--base-url", "https://example.com", "--link", link],
            in: folder)
        #expect(result.error == "")
        #expect(try folder.text("heading.html").hasPrefix(#"<a href="\#(link)" "#))
    }

    @Test func aTagCannotEndItsAttribute() throws {
        let result = try glyphcast(
            ["email", "Hi", "-e", "none", "-o", ".", "--link", #"{{ a" onclick="b }}"#], in: folder)
        #expect(try folder.files() == [])
        #expect(result.error.contains("which HTML writes as an entity"))
    }

    @Test(arguments: ["readme", "csp", "email"]) func aBaseURLWithAQueryIsRefused(kit: String) throws {
        let result = try folder.shell(
            "glyphcast render Hi -e none --kit \(kit) --base-url 'https://a.test/?v=1' -o out")
        #expect(result.status == 1 && result.error.contains("cannot load pictures"))
    }
}
