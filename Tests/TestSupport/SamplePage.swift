/// A page with two pictures. If it breaks a rule, the second picture fails to paint (75, 15) dark.
package struct SamplePage: Sendable, CustomStringConvertible {
    /// `nil` if nothing is wrong.
    package let rule: String?
    private let head, first, second: String

    package var description: String { head + first + second }

    package var html: String {
        let open = "<svg width=100 height=30 aria-hidden=true>"
        return
            "<!doctype html><title>T</title>\(head)\n<p>A&nbsp;page<br>\(open)\(first)</svg>\n<div class=card>\(open)\(second)</svg></div>"
    }

    private init(_ rule: String?, head: String = "", first: String = "", _ second: String) {
        self.rule = rule
        self.head = head
        self.first = first
        self.second = second
    }

    private static let square = "<rect class=b width=30 height=30 />"
    private static let frames = "@keyframes k{0%,to{transform:translate(60px)}}"

    private static func painted(_ color: String) -> String {
        "<lineargradient id=g><stop stop-color=\(color) /></lineargradient><rect x=60 width=30 height=30 fill=url(#g) />"
    }

    package static let all: [SamplePage] = [
        .init(
            nil,
            head:
                "<style>:root{--t:999s}.card .b{animation:k var(--t)}\(frames).gone{animation:x 1s}p{animation:y 1}</style>",
            square),
        .init(
            nil,
            "<RECT width=30 height=30><ANIMATE attributename=x values=60;61 dur=999s repeatcount=indefinite /></RECT>"
        ),
        .init(nil, first: "<symbol id=s><rect x=60 width=30 height=30 /></symbol>", "<use xlink:href=#s />"),
        .init(
            nil, first: painted("black").replacing(" /><", with: "></stop>\n<", maxReplacements: 1),
            painted("black")),
        .init(
            nil, head: "<template><svg><style>.b{animation:none!important}</style></svg></template>",
            "<style>.b{animation:k 999s}\(frames)</style>" + square),
        .init("id-clash", first: painted("white"), painted("black")),
        .init(
            "id-clash", first: "<rect id=a />",
            "<rect id=a width=30 height=30 /><set href=#a attributeName=x to=60 />"),
        .init(
            "keyframes-clash",
            "<style>.b{animation:k 999s}\(frames)</style>\(square)</svg><svg><style>@keyframes k{to{opacity:.9}}</style>"
        ),
        .init(
            "style-leak", first: "<style>.b{opacity:0}</style>", "<rect class=b x=60 width=30 height=30 />"),
        .init("missing-keyframes", head: "<style>.b{animation:K 999s}\(frames)</style>", square),
        .init(
            "css-missing-unit",
            head: "<style>.b{animation:k 999s}@keyframes k{0%,to{transform:translate(60)}}</style>", square),
        .init(
            "smil-keyword",
            "<rect width=30 height=30><animate attributeName=x values=60;61 begin=-1000s dur=999s REPEATCOUNT=infinite /></rect>"
        ),
    ]
}
