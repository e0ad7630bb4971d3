/// What a rule has to say of one place: what is wrong, and how to fix it.
struct Complaint {
    let message: String
    let hint: String
    /// Whether the SVG still plays as it was meant to. If so, an error is lowered to a warning.
    var isHarmless = false
    var fix: Fix?

    init(_ message: String, hint: String, isHarmless: Bool = false, fix: Fix? = nil) {
        self.message = message
        self.hint = hint
        self.isHarmless = isHarmless
        self.fix = fix
    }

    /// The same complaint, with a spelling that Chromium plays all the same.
    static func chromiumOnly(_ message: String, hint: String) -> Complaint {
        Complaint("\(message), so only Chromium plays this", hint: hint, isHarmless: true)
    }
}
