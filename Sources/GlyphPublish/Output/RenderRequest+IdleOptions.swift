import GlyphHeading
import GlyphSettings
import GlyphSupport

extension RenderRequest {
    /// Why an option changes nothing in what this request writes, as in "on svg"; `nil` if it does change something.
    package func whyIdle(option: String) -> String? {
        let hasBackground = heading.style.background != nil || heading.style.darkBackground != nil
        switch option {
        case "format" where kit == .email, NumberField.moment.name where kit == .email:
            return "on an email kit"
        case "animation": return whyUnread(.animation)
        case "glyphs": return whyUnread(.glyphs)
        case NumberField.scale.name: return whyUnread(.scale)
        case NumberField.frameRate.name: return whyUnread(.framesPerSecond)
        case NumberField.moment.name: return whyUnread(.time)
        case "link", "max-bytes": return kit == .email ? nil : "outside an email kit"
        case "base-url": return kit == .none ? "outside a kit" : nil
        case NumberField.cornerRadius.name, "decoration": return hasBackground ? nil : "with no background"
        default: return nil
        }
    }

    private func whyUnread(_ setting: Export.Setting) -> String? {
        let formats: [Format] =
            switch kit {
            case .none, .readme: [export.format]
            case .email: [.gif, .png]
            case .csp: [.html]
            }
        if formats.contains(where: { $0.exporter.settings.contains(setting) }) { return nil }
        return "on " + formats.map(\.rawValue).listed(with: "or")
    }
}
