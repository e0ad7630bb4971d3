import CGlyphYAML
import GlyphSupport

/// Pulls events from libyaml.
final class EventReader {
    enum Event {
        /// `plainEnd` is where a scalar without quotes ends.
        case scalar(String, plainEnd: SourceLocation?, anchor: String?, tag: String?)
        /// The place of a value in braces whose key has no colon after it.
        case missingValue
        case alias(String)
        case sequenceStart(anchor: String?)
        case mappingStart(anchor: String?)
        case collectionEnd, documentStart, streamEnd
    }

    private let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
    /// libyaml keeps a pointer to its input.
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
            return .scalar(
                String(
                    decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length), as: UTF8.self),
                plainEnd: scalar.style == YAML_PLAIN_SCALAR_STYLE ? location(of: raw.end_mark) : nil,
                anchor: name(scalar.anchor),
                tag: name(scalar.tag))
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
        var place = location(of: state.problem_mark)
        var offset = state.problem_offset
        if state.error == YAML_READER_ERROR {
            // The reader runs ahead of the marks, and reports a byte offset instead.
            let before = input[..<min(offset, input.count - 1)]
            let lineStart = before.lastIndex(of: 0x0A).map { $0 + 1 } ?? 0
            place.line = before.count { $0 == 0x0A } + 1
            place.column = before[lineStart...].count { $0 & 0xC0 != 0x80 } + 1
        } else {
            let starts = input.indices.dropLast().lazy.filter { [input] in input[$0] & 0xC0 != 0x80 }
            offset = starts.dropFirst(state.problem_mark.index).first ?? input.count - 1
        }
        let hints: [UInt8: String] = [
            0x09: "indent with spaces, not tabs",
            UInt8(ascii: "`"): "remove the ``` lines, or quote the text",
        ]
        return Diagnostic(
            "this is not valid YAML: \(problem)",
            hint: (offset < input.count - 1 ? hints[input[offset]] : nil)
                ?? "check the indentation, and put quotes around text with : # & * [ { or \\",
            at: place)
    }
}
