/// The fits of the stretches that have been fitted so far. The letters of a long text often make one move at different times.
package final class FitMemory {
    /// A stretch's times from its start, its values at those, and how exactly it is fitted.
    struct Key: Hashable {
        let numbers: [Int]
    }

    /// Times count from the start of the stretch. The first keyframe gives only an easing.
    var keyframes: [Key: [Keyframe]] = [:]

    package init() {}
}
