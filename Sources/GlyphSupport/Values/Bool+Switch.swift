extension Bool {
    /// Reads true, yes or on, or their opposites, as the value of the option called `name`.
    package init(switch text: String, for name: String) throws(Diagnostic) {
        switch text.trimmed.lowercased() {
        case "true", "yes", "on": self = true
        case "false", "no", "off": self = false
        default: throw Diagnostic.unreadable(text, for: name, hint: "give true or false")
        }
    }
}
