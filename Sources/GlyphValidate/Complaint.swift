/// The words of a finding: what is wrong, and how to fix it.
struct Complaint {
    let message: String
    let hint: String

    init(_ message: String, hint: String) {
        self.message = message
        self.hint = hint
    }
}
