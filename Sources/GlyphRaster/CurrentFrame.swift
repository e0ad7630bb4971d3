/// The whole of a frame, kept up to date from the parts that a ``FramePipeline`` draws.
struct CurrentFrame {
    private(set) var surface = Surface(.empty)

    /// Whether no frame has come yet.
    var isBlank: Bool { surface.region.isEmpty }

    /// Moves on to the next frame, and returns the region in which it differs.
    @discardableResult
    mutating func update(with part: Surface) -> Region {
        guard !isBlank else {
            surface = part
            return part.region
        }
        let changes = part.changes(from: surface)
        surface.copy(changes, from: part)
        return changes
    }
}
