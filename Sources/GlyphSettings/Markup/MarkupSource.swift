import GlyphMarkup
import GlyphSupport

/// Markup as people type it, written as the XML that libxml2 takes, with the way back to places in what was typed.
///
/// A `&` that starts no reference is text, and so is a `<` that starts no tag. `<br>` needs no end, and names
/// may be in any case.
struct MarkupSource {
    /// The elements that are added. A typed tag starts with a letter, and so has neither name.
    static let rootName = "_text"
    static let barName = "_bar"
    /// In bytes. HTML 4 has no longer name, and Unicode no longer number.
    private static let longestReference = 10

    private(set) var xml: [UInt8] = []
    private let typed: [UInt8]
    /// For each byte of the XML, the typed byte that it comes from.
    private var origins: [Int] = []
    private var cursor = 0

    init(_ text: String) throws(Diagnostic) {
        typed = Array(text.utf8)
        write("<\(Self.rootName)>", for: 0)
        while cursor < typed.count {
            switch Unicode.Scalar(typed[cursor]) {
            case "<" where startsTag: try copyTag()
            case "|": write("<\(Self.barName)/>", for: 1)
            default: try copyText()
            }
        }
        write("</\(Self.rootName)>", for: 0)
    }

    /// The diagnostic, with the place in the typed text that an offset into the XML comes from.
    func placing(_ diagnostic: Diagnostic, at offset: Int) -> Diagnostic {
        placing(diagnostic, atTyped: origins[min(offset, origins.count - 1)])
    }

    private func placing(_ diagnostic: Diagnostic, atTyped offset: Int) -> Diagnostic {
        let before = String(decoding: typed[..<offset], as: UTF8.self)
        let lines = before.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let line = lines.count > 1 ? "line \(lines.count), " : ""
        var placed = diagnostic
        placed.message = "markup at \(line)column \((lines.last?.count ?? 0) + 1): \(diagnostic.message)"
        return placed
    }

    private var startsTag: Bool {
        let afterBracket = typed[(cursor + 1)...]
        let name = afterBracket.first == UInt8(ascii: "/") ? afterBracket.dropFirst() : afterBracket
        return name.first?.isASCIILetter == true
    }

    private mutating func copyTag() throws(Diagnostic) {
        let start = cursor
        let name = String(decoding: typed[(start + 1)...].prefix(while: \.isASCIILetter), as: UTF8.self)
        var quote: UInt8?
        while cursor < typed.count {
            let byte = typed[cursor]
            if let open = quote, byte != open {
                try copyText()
                continue
            }
            if byte == UInt8(ascii: "<"), cursor > start { break }
            if byte == UInt8(ascii: ">") {
                let needsEnd = name.lowercased() == "br" && xml.last != UInt8(ascii: "/")
                return write(needsEnd ? "/>" : ">", for: 1)
            }
            if byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'") { quote = quote == nil ? byte : nil }
            write(byte.asciiLowercased)
        }
        let hint =
            quote == nil ? "end it with >, or write &lt; for a plain <" : "close the quotes of its attribute"
        throw placing(Diagnostic("this tag has no end", hint: hint), atTyped: start)
    }

    private mutating func copyText() throws(Diagnostic) {
        switch Unicode.Scalar(typed[cursor]) {
        case "<": write("&lt;", for: 1)
        case ">": write("&gt;", for: 1)
        case "&": try copyReference()
        default: write(typed[cursor])
        }
    }

    private mutating func copyReference() throws(Diagnostic) {
        let rest = typed[(cursor + 1)...].prefix(Self.longestReference + 1)
        guard let end = rest.firstIndex(of: UInt8(ascii: ";")),
            let code = Self.code(ofReference: String(decoding: rest[..<end], as: UTF8.self))
        else { return write("&amp;", for: 1) }
        guard let scalar = Unicode.Scalar(code), !scalar.isForbiddenInXML else {
            let reference = String(decoding: typed[cursor...end], as: UTF8.self)
            throw placing(
                Diagnostic("\(reference) is no character that a text can have", hint: "check its number"),
                atTyped: cursor)
        }
        write("&#\(code);", for: end + 1 - cursor)
    }

    /// The code point that `&name;` stands for; `nil` if that is no reference.
    private static func code(ofReference name: String) -> UInt32? {
        if name.lowercased().hasPrefix("#x") { return UInt32(name.dropFirst(2), radix: 16) }
        if name.hasPrefix("#") { return UInt32(name.dropFirst()) }
        return HTMLEntity.code(named: name)
    }

    /// Writes one byte for one that was typed.
    private mutating func write(_ byte: UInt8) {
        xml.append(byte)
        origins.append(cursor)
        cursor += 1
    }

    /// - Parameter typedCount: How many typed bytes the text stands for.
    private mutating func write(_ text: String, for typedCount: Int) {
        xml += text.utf8
        origins += repeatElement(cursor, count: text.utf8.count)
        cursor += typedCount
    }
}

extension UInt8 {
    fileprivate var isASCIILetter: Bool { self < 0x80 && Character(Unicode.Scalar(self)).isLetter }

    fileprivate var asciiLowercased: UInt8 { isASCIILetter ? self | 0x20 : self }
}

/// A tag of markup.
enum Tag: String, CaseIterable {
    case bold = "b"
    case italic = "i"
    case underline = "u"
    case strikethrough = "s"
    case mark
    case lineBreak = "br"
    case span
    case swap

    /// HTML's tags that one of ours stands in for.
    private static let standIns: [String: Tag] = [
        "strong": .bold, "em": .italic, "ins": .underline, "del": .strikethrough, "strike": .strikethrough,
        "font": .span,
    ]

    /// In any letter case.
    init?(named name: String) { self.init(rawValue: name.lowercased()) }

    var drawsLine: Bool { self == .underline || self == .strikethrough }

    static func unknown(_ name: String) -> Diagnostic {
        let names = allCases.map(\.rawValue)
        let message = "unknown tag <\(name.printable)>"
        let longNames = names.filter { $0.count > 2 }
        if let nearest = standIns[name.lowercased()]?.rawValue
            ?? Suggestion.matches(for: name, in: longNames).first
        {
            return Diagnostic(message, hint: "did you mean <\(nearest)>?")
        }
        let choices = names.map { "<\($0)>" }.listed(with: "or")
        return Diagnostic(message, hint: "choose \(choices), or write &lt; for a plain <")
    }
}
