import GlyphHeading
import GlyphKits
import GlyphSupport

extension Option {
    /// Something without which an option changes nothing.
    enum Need: Sendable {
        /// A format that reads this setting.
        case formatReading(Export.Setting)
        /// A free choice of format, which an email kit does not give.
        case choiceOfFormat
        case anyKit
        case emailKit
        case background
        case exit
    }

    /// The same option, marked as idle unless all the needs are met.
    func needing(_ needs: Need...) -> Option {
        var option = self
        option.needs = needs
        return option
    }

    /// Why the option changes nothing in what a request writes, as in "on svg"; `nil` if it does change something.
    package func whyIdle(in request: RenderRequest) -> String? {
        guard !request.namesLeftToEffect.contains(spec.name) else { return nil }
        return needs.lazy.compactMap(request.whyUnmet).first
    }
}

extension RenderRequest {
    fileprivate func whyUnmet(_ need: Option.Need) -> String? {
        switch need {
        case .formatReading(let setting):
            let isRead = writtenFormats.contains { $0.exporter.settings.contains(setting) }
            return isRead ? nil : "on " + writtenFormats.map(\.rawValue).listed(with: "or")
        case .choiceOfFormat: return kit == .email ? "on an email kit" : nil
        case .anyKit: return kit == .none ? "outside a kit" : nil
        case .emailKit: return kit == .email ? nil : "outside an email kit"
        case .background: return heading.style.hasBackground ? nil : "with no background"
        case .exit: return heading.parts.contains(where: \.hasExit) ? nil : "with no exit"
        }
    }

    private var writtenFormats: [Format] {
        switch kit {
        case .none, .readme: [export.format]
        case .email: [.gif, .png]
        case .csp: [.html]
        }
    }
}
