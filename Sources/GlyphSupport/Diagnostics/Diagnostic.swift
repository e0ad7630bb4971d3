/// An error or a warning: what is wrong, where, and what to do about it.
public struct Diagnostic: Error, Hashable, Sendable {
    /// What is wrong.
    public var message: String
    /// What to do about it.
    public var hint: String?
    /// The place in a file that caused it.
    public var location: SourceLocation?
    /// What the hint advises, if a front end may want to say how that is done in it.
    package var remedy: Remedy?
    /// The name of the option or key that it is about.
    package var option: String?
    /// The word or value at fault, as the user wrote it.
    package var offendingText: String?

    package init(
        _ message: String, hint: String? = nil, remedy: Remedy? = nil, option: String? = nil,
        offendingText: String? = nil, at location: SourceLocation? = nil
    ) {
        self.message = message
        self.hint = hint
        self.remedy = remedy
        self.option = option
        self.offendingText = offendingText
        self.location = location
    }

    /// The diagnostic, placed at `location` unless it has a place already.
    package func located(at location: SourceLocation?) -> Diagnostic {
        var placed = self
        placed.location = self.location ?? location
        return placed
    }

    /// "size cannot be 'huge'", for a value that the option cannot read.
    package static func unreadable(_ text: String, for option: String, hint: String?) -> Diagnostic {
        Diagnostic("\(option) cannot be \(text.quoted)", hint: hint, option: option, offendingText: text)
    }
}

extension Diagnostic: CustomStringConvertible {
    /// The place, the message and the hint, on one line.
    public var description: String {
        let place = location.map { "\($0): " } ?? ""
        guard let hint else { return place + message }
        if message.hasSuffix("?") { return "\(place)\(message) (\(hint))" }
        return "\(place)\(message); \(hint)"
    }
}

extension [Diagnostic] {
    /// Each diagnostic once, by file and then by place. Those with no place come first.
    package var inReadingOrder: [Diagnostic] {
        uniqued(by: \.self).sorted { first, second in
            guard let later = second.location else { return false }
            guard let earlier = first.location else { return true }
            if earlier.file != later.file { return earlier.file < later.file }
            if earlier.line != later.line { return earlier.line < later.line }
            return earlier.column < later.column
        }
    }
}

/// A place in a text file.
public struct SourceLocation: Hashable, Sendable, CustomStringConvertible {
    /// The file's path, as it was given.
    public var file: String
    /// The line, from 1.
    public var line: Int
    /// The column, in characters, from 1.
    public var column: Int

    package init(file: String, line: Int, column: Int) {
        self.file = file
        self.line = line
        self.column = column
    }

    /// `file:line:column`.
    public var description: String { "\(file.printable):\(line):\(column)" }
}

/// A result, with the warnings that came up while it was made.
public struct Warned<Output> {
    /// The result.
    public var output: Output
    /// What a person should know about it.
    public var warnings: [Diagnostic]

    package init(_ output: Output, warnings: [Diagnostic] = []) {
        self.output = output
        self.warnings = warnings
    }
}

extension Warned: Sendable where Output: Sendable {}

extension StringProtocol {
    /// Whether the text opens with one of the quotation marks that word processors put in place of straight ones.
    package var startsWithCurlyQuote: Bool { first.map("“”„‘’‚«»".contains) ?? false }
}

extension Diagnostic {
    package static let curlyQuoteHint = "curly quotes are read as letters, so use straight ones, or none"

    /// The diagnostic with a hint that names the cause, if its offending text is in curly quotes.
    package var blamingCurlyQuotes: Diagnostic {
        guard offendingText?.startsWithCurlyQuote == true else { return self }
        return Diagnostic(message, hint: Self.curlyQuoteHint, option: option, at: location)
    }
}
