import GlyphGraphics

/// `name: value`, in a rule, a keyframe or an attribute.
package final class Declaration {
    /// Every browser accepts this prefix, so a property means the same with it as without.
    private static let webKitPrefix = "-webkit-"

    /// Without any `-webkit-`, and in lower case unless it is a custom property.
    package let name: String
    package let value: [Token]
    package let isImportant: Bool
    package let offset: Int

    package init(name: String, value: [Token], isImportant: Bool = false, offset: Int) {
        self.name = Self.normalized(name)
        self.value = value
        self.isImportant = isImportant
        self.offset = offset
    }

    package lazy var isAnimationProperty = name.hasPrefix("animation")
    package lazy var usesVariables = value.usesVariables
    package var isCustomProperty: Bool { name.hasPrefix("--") }

    /// An animation property's value as it is written, with no `var()` replaced.
    package lazy var animationValue = AnimationValue(property: name, value)

    /// What is wrong with an animation property as it is written. A browser then drops it.
    package lazy var animationFault: ValueFault? = {
        guard isAnimationProperty, !value.usesVariables else { return nil }
        return animationValue.fault
    }()

    /// Whether it gives, or is meant to give, the value that holds when nothing is set.
    package var hasRestingValue: Bool {
        if name == "transform" { return value.spelling == "none" || Transform(list: value) == .identity }
        return Self.restingSpellings[name]?.contains(value.spelling.asciiLowercased) ?? false
    }

    private static let restingSpellings = [
        "opacity": ["1"], "stroke-dashoffset": ["0"], "animation-delay": ["0", "none"],
        "animation-direction": ["forward", "forwards", "none"], "animation-play-state": ["play", "playing"],
        "animation-fill-mode": ["remove", "normal"], "animation-iteration-count": ["once", "none"],
    ]

    private static func normalized(_ name: String) -> String {
        if name.hasPrefix("--") { return name }
        let lowercased = name.asciiLowercased
        guard lowercased.hasPrefix(webKitPrefix) else { return lowercased }
        return String(lowercased.dropFirst(webKitPrefix.count))
    }
}
