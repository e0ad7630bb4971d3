/// What a heading needs as a part of a page, in either inline form.
package struct Embedding: Sendable {
    /// That of the root element.
    package var id: String?
    /// Set to add a pause button with this name.
    package var pauseLabel: String?
    /// Set to keep the style sheet, fonts and pictures in files of their own, and to write no `style` attribute.
    package var sidecars: Sidecars?

    package init(id: String? = nil, pauseLabel: String? = nil, sidecars: Sidecars? = nil) {
        self.id = id
        self.pauseLabel = pauseLabel
        self.sidecars = sidecars
    }
}
