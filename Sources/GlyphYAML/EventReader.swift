import CGlyphYAML
import GlyphSupport

/// Pulls events from libyaml.
final class EventReader {
    struct Scalar {
        let text: String
        /// Where it ends, if it has no quotes.
        let plainEnd: SourceLocation?
        let anchor: String?
        let tag: String?
    }

    enum Event {
        case scalar(Scalar)
        /// The place of a value in braces whose key has no colon after it.
        case missingValue
        case alias(String)
        case sequenceStart(anchor: String?)
        case mappingStart(anchor: String?)
        case collectionEnd, documentStart, streamEnd

        /// The anchor that the event defines.
        var anchor: String? {
            switch self {
            case .scalar(let scalar): scalar.anchor
            case .sequenceStart(let anchor), .mappingStart(let anchor): anchor
            default: nil
            }
        }
    }

    private let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
    /// A copy of the text, as libyaml keeps a pointer to it. One spare byte keeps even an empty text's address valid.
    private let input: UnsafeMutableBufferPointer<UInt8>
    private let file: String

    init(_ text: String, file: String) throws(Diagnostic) {
        self.file = file
        input = .allocate(capacity: text.utf8.count + 1)
        _ = input.initialize(from: text.utf8)
        guard yaml_parser_initialize(parser) == 1 else {
            throw Diagnostic("libyaml ran out of memory")
        }
        yaml_parser_set_input_string(parser, input.baseAddress, text.utf8.count)
    }

    deinit {
        yaml_parser_delete(parser)
        parser.deallocate()
        input.deallocate()
    }

    func next() throws(Diagnostic) -> (event: Event, location: SourceLocation) {
        while true {
            let lacksColon = parser.pointee.state == YAML_PARSE_FLOW_MAPPING_EMPTY_VALUE_STATE
            var raw = yaml_event_t()
            guard yaml_parser_parse(parser, &raw) == 1 else { throw failure }
            defer { yaml_event_delete(&raw) }
            if lacksColon { return (.missingValue, location(of: raw.start_mark)) }
            if let event = event(from: raw) { return (event, location(of: raw.start_mark)) }
        }
    }

    private func event(from raw: yaml_event_t) -> Event? {
        func name(_ pointer: UnsafeMutablePointer<yaml_char_t>?) -> String? {
            pointer.map { String(cString: $0) }
        }
        switch raw.type {
        case YAML_SCALAR_EVENT:
            let scalar = raw.data.scalar
            let bytes = UnsafeBufferPointer(start: scalar.value, count: scalar.length)
            let isPlain = scalar.style == YAML_PLAIN_SCALAR_STYLE
            return .scalar(
                Scalar(
                    text: String(decoding: bytes, as: UTF8.self),
                    plainEnd: isPlain ? location(of: raw.end_mark) : nil,
                    anchor: name(scalar.anchor), tag: name(scalar.tag)))
        case YAML_ALIAS_EVENT: return .alias(name(raw.data.alias.anchor) ?? "")
        case YAML_SEQUENCE_START_EVENT: return .sequenceStart(anchor: name(raw.data.sequence_start.anchor))
        case YAML_MAPPING_START_EVENT: return .mappingStart(anchor: name(raw.data.mapping_start.anchor))
        case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT: return .collectionEnd
        case YAML_DOCUMENT_START_EVENT: return .documentStart
        case YAML_STREAM_END_EVENT, YAML_NO_EVENT: return .streamEnd
        default: return nil
        }
    }

    private func location(of mark: yaml_mark_t) -> SourceLocation {
        SourceLocation(file: file, line: mark.line + 1, column: mark.column + 1)
    }

    private var failure: Diagnostic {
        let state = parser.pointee
        let problem = state.problem.map { String(cString: $0) } ?? "out of memory"
        let text = input.dropLast()
        let place: SourceLocation
        let culprit: UInt8?
        if state.error == YAML_READER_ERROR {
            // The reader runs ahead of the marks, and reports a byte offset instead.
            place = location(after: text.prefix(state.problem_offset))
            culprit = text.dropFirst(state.problem_offset).first
        } else {
            // A mark's index counts characters.
            place = location(of: state.problem_mark)
            culprit = text.lazy.filter { !UTF8.isContinuation($0) }.dropFirst(state.problem_mark.index).first
        }
        return Diagnostic("this is not valid YAML: \(problem)", hint: Self.hint(for: culprit), at: place)
    }

    /// The place that follows the first bytes of the text.
    private func location(after bytes: Slice<UnsafeMutableBufferPointer<UInt8>>) -> SourceLocation {
        let lineFeed = UInt8(ascii: "\n")
        let lineStart = bytes.lastIndex(of: lineFeed).map { $0 + 1 } ?? 0
        let linesBefore = bytes.count { $0 == lineFeed }
        let charactersBefore = bytes[lineStart...].count { !UTF8.isContinuation($0) }
        return SourceLocation(file: file, line: linesBefore + 1, column: charactersBefore + 1)
    }

    /// - Parameter culprit: The byte at which parsing failed; `nil` at the end of the text.
    private static func hint(for culprit: UInt8?) -> String {
        switch culprit {
        case UInt8(ascii: "\t"): "indent with spaces, not tabs"
        case UInt8(ascii: "`"): "remove the ``` lines, or quote the text"
        default: "check the indentation, and put quotes around text with : # & * [ { or \\"
        }
    }
}
