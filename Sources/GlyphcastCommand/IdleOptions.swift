import GlyphHeading
import GlyphSettings
import GlyphSupport

/// Finds the flags that change nothing in what a command writes.
///
/// Keys of files are not looked at, as one template serves many formats.
enum IdleOptions {
    static func warnings(about flags: [Setting], in recipe: RenderRequest) -> [Diagnostic] {
        flags.compactMap { flag in
            condition(for: flag.name, in: recipe).map { Diagnostic("--\(flag.name) has no effect \($0)") }
        }
    }

    /// Why the option does nothing here; `nil` if it does something.
    private static func condition(for option: String, in recipe: RenderRequest) -> String? {
        let formats = formatsWritten(by: recipe)
        let onFormat = "on " + formats.map(\.rawValue).listed(with: "or")
        let style = recipe.heading.style
        switch option {
        case "animation", "glyphs": return formats.allSatisfy { !$0.exporter.medium.isText } ? onFormat : nil
        case "scale": return formats.contains { !$0.exporter.medium.isText } ? nil : onFormat
        case "fps": return formats.contains(.gif) || formats.contains(.apng) ? nil : onFormat
        case "at" where recipe.kit == .email, "format" where recipe.kit == .email: return "on an email kit"
        case "at": return formats == [.png] ? nil : onFormat
        case "link", "max-bytes": return recipe.kit == .email ? nil : "outside an email kit"
        case "base-url": return recipe.kit == .none ? "outside a kit" : nil
        case "corner-radius", "decoration":
            return style.background == nil && style.darkBackground == nil ? "with no background" : nil
        default: return nil
        }
    }

    private static func formatsWritten(by recipe: RenderRequest) -> [Format] {
        switch recipe.kit {
        case .none, .readme: [recipe.export.format]
        case .email: [.gif, .png]
        case .csp: [.html]
        }
    }
}
