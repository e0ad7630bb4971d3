import GlyphGraphics
import GlyphMotion
import GlyphSupport

/// How one node stands at one moment.
package struct Pose: Hashable, Sendable {
    /// From the node's coordinates to its parent's.
    package var transform: Transform
    package var opacity: Double
    /// Set while a colour is animated.
    package var color: RGBA?
    package var dashOffset = 0.0
}

extension Node {
    package func pose(at moment: Moment) -> Pose {
        var pose = Pose(transform: .translation(position), opacity: opacity)
        func apply(_ channel: Channel, at time: Double) {
            let value = channel.value(at: time)
            if let transform = channel.property.transform(value) {
                pose.transform = pose.transform * transform
            }
            switch channel.property {
            case .opacity: pose.opacity = value.x.clamped(to: 0...1)
            case .color: pose.color = RGBA(levels: value)
            case .dashOffset: pose.dashOffset = value.x
            case .translation, .scale, .rotation, .skew: break
            }
        }
        switch moment {
        case .still: break
        case .playing(let time):
            for channel in timeline.channels { apply(channel, at: time - timeline.delay) }
        case .reduced(let time): if let swaps { apply(swaps, at: time) }
        }
        return pose
    }
}

extension RGBA {
    /// The opaque colour for a value of ``Property/color``.
    package init(levels: Vector) {
        self.init(red: levels.x / 255, green: levels.y / 255, blue: levels.z / 255)
    }

    package var levels: Vector { Vector(red, green, blue) * 255 }
}
