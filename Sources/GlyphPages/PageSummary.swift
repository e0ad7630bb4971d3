import GlyphMarkup
import GlyphSupport

/// What a page says of itself, for its link preview.
package struct PageSummary {
    package let title: String
    package let description: String?
    package let language: String?
    /// Whether it says which kind of preview X is to show.
    package let hasTwitterCard: Bool

    /// `nil` for a page that is to get no preview: one that has its own or has no title, a redirect, and one that
    /// search engines are told to leave out.
    package init?(_ page: Page) {
        let metas = page.document.elements.filter { $0.name == "meta" }
        func contents(of names: String...) -> [String] {
            names.flatMap { name in
                metas.filter {
                    ($0["property"] ?? $0["name"] ?? $0["http-equiv"])?.trimmed.lowercased() == name
                }
                .map { Self.oneLine($0["content"] ?? "") }.filter { !$0.isEmpty }
            }
        }
        let directives = contents(of: "robots", "googlebot").flatMap {
            $0.lowercased().split { !$0.isLetter && $0 != "-" && $0 != ":" }
        }
        // Anything after the seconds is an address.
        let isRedirect = contents(of: "refresh").contains {
            $0.contains(where: \.isLetter) || $0.contains("/")
        }
        guard !directives.contains("noindex"), !directives.contains("none"), !isRedirect,
            contents(of: "og:image", "og:image:url").isEmpty,
            let title = contents(of: "og:title").first ?? Self.title(of: page)
        else { return nil }
        self.title = title
        description = contents(of: "og:description", "description").first.flatMap { $0 == title ? nil : $0 }
        language = page.root?.language
        hasTwitterCard = !contents(of: "twitter:card").isEmpty
    }

    /// A `<title>` often joins the page's own name to the site's. The heading of the main content then has it alone.
    private static func title(of page: Page) -> String? {
        let element = page.elementsOfHead.first { $0.name == "title" }
        let title = oneLine(String(decoding: element?.text ?? [], as: UTF8.self))
        func text(of heading: SourceElement?) -> String? {
            heading.flatMap { try? PageText($0, in: page) }.map { oneLine($0.wholeText) }
        }
        let headings = page.document.elements.filter { $0.name == "h1" }
        guard !title.isEmpty else { return text(of: headings.first) }
        let main = headings.first {
            $0.lineage.contains { ["main", "article"].contains($0.name) || $0["role"] == "main" }
        }
        guard let own = text(of: main) else { return title }
        let isJoined = ["|", "-", "–", "—", "·", "•", "::", "»"].contains {
            title.hasPrefix("\(own) \($0) ") || title.hasSuffix(" \($0) \(own)")
        }
        return isJoined ? own : title
    }

    private static func oneLine(_ text: String) -> String {
        text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }
}
