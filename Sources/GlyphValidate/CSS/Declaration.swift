/// `name: value`, in a rule, a keyframe or an attribute.
final class Declaration {
    /// In lower case, unless it is a custom property, and less any `-webkit-`, which all browsers accept.
    let name: String
    let value: [Token]
    let isImportant: Bool
    let offset: Int

    init(name: String, value: [Token], isImportant: Bool = false, offset: Int) {
        let plain = name.hasPrefix("--") ? name : name.asciiLowercased
        self.name = plain.hasPrefix("-webkit-") ? String(plain.dropFirst(8)) : plain
        (self.value, self.isImportant, self.offset) = (value, isImportant, offset)
    }

    var isAboutAnimation: Bool { name.hasPrefix("animation") }

    /// An animation property's value as it is written, with no `var()` replaced.
    lazy var animationValue = AnimationValue(name, value)

    /// What is wrong with an animation property as it is written. A browser then drops it.
    lazy var animationFault = isAboutAnimation && !value.usesVariables ? animationValue.fault : nil
}
