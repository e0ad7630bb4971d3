import GlyphGraphics
import GlyphMotion
import GlyphSupport

/// How one node stands at one moment.
package struct Pose: Sendable {
    /// From the node's coordinates to its parent's.
    package var transform: Transform
    package var opacity: Double
    /// The values of the animated properties that change how the node is painted.
    package var paintValues: [(property: Property, value: Vector)] = []

    fileprivate mutating func apply(_ channel: Channel, at time: Double) {
        let value = channel.value(at: time)
        switch channel.property.traits.role {
        case .transform(let makeTransform): transform = transform * makeTransform(value)
        case .opacity: opacity = value.x.clamped(to: 0...1)
        case .paint: paintValues.append((channel.property, value))
        }
    }
}

extension Node {
    /// From the node's coordinates to its parent's, in the still heading.
    package var stillPlacement: Transform {
        let translation = Transform.translation(position)
        return stillTransform.map { translation * $0 } ?? translation
    }

    package func pose(at moment: Moment) -> Pose {
        var pose = Pose(transform: stillPlacement, opacity: opacity)
        switch moment {
        case .still:
            break
        case .playing(let time):
            for channel in timeline.channels { pose.apply(channel, at: time - timeline.delay) }
        case .reduced(let time):
            if let reducedMotionOpacity { pose.apply(reducedMotionOpacity, at: time) }
        }
        return pose
    }
}
