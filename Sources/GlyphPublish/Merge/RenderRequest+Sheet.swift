import GlyphRecords
import GlyphSettings
import GlyphSupport

extension RenderRequest {
    /// The fields of the link. One that is no column is a tag of a mail service, and stays as it is.
    var namesInLink: [String] { Record.Field.all(in: email.link ?? "").map(\.name) }

    /// Refuses a field of the link that would stay there by mistake, or would be filled otherwise than was meant.
    func checkLink(against sheet: Sheet) throws(Diagnostic) {
        for field in Record.Field.all(in: email.link ?? "") {
            if sheet.hasColumn(field.name) {
                try field.refuseFilter()
            } else {
                try sheet.refuseMisspelling(of: field)
            }
        }
    }

    /// The request with the values of a row. The message of an error goes on from the row's name.
    func filled(from row: Sheet.Row, of sheet: Sheet) throws(Diagnostic) -> RenderRequest {
        let record = try sheet.record(of: row)
        guard var request = try filled(from: record) else {
            throw Diagnostic("leaves the heading with no text")
        }
        guard let link = email.link else { return request }
        request.email.link = try Record.Field.replacing(in: link) { field throws(Diagnostic) in
            guard sheet.hasColumn(field.name) else { return field.spelling }
            let value = try record.value(of: field)
            // Within an address, a value is text. Only at its start can it be an address itself.
            return link.hasPrefix(field.spelling) ? value : value.urlPath.replacing("/", with: "%2F")
        }
        return request
    }
}
