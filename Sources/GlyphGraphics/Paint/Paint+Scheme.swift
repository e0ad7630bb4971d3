extension Paint {
    /// One paint that is this on a light page, and another on a dark one.
    ///
    /// CSS can choose only between colours. So of two gradients, the dark one takes the shape of the light one.
    package func followingPage(dark: Paint) -> Paint {
        guard var gradient = self.gradient ?? dark.gradient else {
            return Paint(.solid(.byScheme(light: typicalColor, dark: dark.typicalColor)))
        }
        var all: [(position: Double, light: Color?, dark: Color?)] =
            self.gradient?.stops.map { ($0.position, $0.color, nil) } ?? []
        for stop in dark.gradient?.stops ?? [] {
            if let twin = all.firstIndex(where: { $0.position == stop.position && $0.dark == nil }) {
                all[twin].dark = stop.color
            } else {
                all.append((stop.position, nil, stop.color))
            }
        }
        gradient.stops = all.sorted { $0.position < $1.position }.map { stop in
            let color = Color.byScheme(
                light: stop.light ?? color(at: stop.position),
                dark: stop.dark ?? dark.color(at: stop.position))
            return Gradient.Stop(color: color, position: stop.position)
        }
        return Paint(.gradient(gradient))
    }

    private var gradient: Gradient? {
        if case .gradient(let gradient) = kind { gradient } else { nil }
    }

    private func color(at position: Double) -> Color { gradient?.stops.color(at: position) ?? typicalColor }
}
