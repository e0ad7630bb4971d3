import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

extension Rule {
    static let outsideFile = Rule(
        "outside-file", .warning,
        why: "An SVG in an <img> may load no other file: no image, font or style sheet."
    ) { model, report in
        guard model.destination != .inline, !model.roots.isEmpty else { return }
        func reportRequest(for file: String, at offset: Int) {
            report(
                at: offset, "\(file) is not fetched inside an <img>",
                hint: "put it in the file, as a data: URL if need be")
        }
        for request in model.markup.outsideRequests { reportRequest(for: request.what, at: request.offset) }
        for keyword in model.sheet.imports { reportRequest(for: "an @import", at: keyword.offset) }
        // The href of a <script> is left to the script rule.
        for reference in model.references
        where reference.isOutside && reference.owners.first?.name != "script" {
            reportRequest(for: reference.address.quoted, at: reference.offset)
        }
        for element in model.markup.elements where element.namespace == .other {
            guard let address = addressLoaded(byHTML: element), !address.hasPrefix("data:") else { continue }
            reportRequest(for: address.quoted, at: element.offset)
        }
    }

    private static func addressLoaded(byHTML element: SourceElement) -> String? {
        switch element.name {
        case "link": element["href"]
        case "img": element["src"]
        default: nil
        }
    }
}
