import CGlyphSodium
import GlyphPlatform
import GlyphSupport

/// `mailing.lock`: what the runs of one mailing have made, and the key from which its names come.
struct MailingRecord: Codable, Sendable {
    /// What was made of one row.
    struct Row: Codable, Sendable {
        /// The picture to show comes first.
        let files: [String]
        /// In CSS px.
        let width, height: Int
        let byteCount: Int
        let alt: String
        /// A hash of all that the row was made from, if it need not be made again until that changes.
        let source: String?
    }

    private enum CodingKeys: String, CodingKey {
        /// It sorts first, which puts the mark at the start of the file.
        case mark = "$comment"
        case version, sheet, key, checksums, rows
    }

    static let fileName = "mailing.lock"
    private static let currentVersion = 1

    private var mark = FileMark.blank
    private var version = currentVersion
    /// What tells this mailing's sheet from any other.
    var sheet: String
    /// The bytes of its ``MailingKey``.
    let key: Data
    /// By file: the content that it has, after the one that it had. A run that is killed may leave either.
    var checksums: [String: [String]] = [:]
    /// By the name of a row's files, for the rows of a site.
    var rows: [String: Row] = [:]

    init(sheet: String) {
        self.sheet = sheet
        key = Data((0..<crypto_auth_hmacsha256_KEYBYTES).map { _ in UInt8.random(in: 0...255) })
    }

    /// `nil` if the bytes are not such a record.
    init?(_ bytes: [UInt8]) {
        guard let record = try? JSONDecoder().decode(Self.self, from: Data(bytes)),
            record.version == Self.currentVersion
        else { return nil }
        self = record
        mark = FileMark.blank
    }

    mutating func list(_ file: String, withChecksum checksum: String) {
        guard checksums[file]?.last != checksum else { return }
        checksums[file] = checksums[file, default: []].suffix(1) + [checksum]
    }

    func bytes() throws -> [UInt8] {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return FileMark.sealed(Array(try encoder.encode(self)) + "\n".utf8, at: .start)
    }
}

/// A random secret, with which a row gets a name that nobody can work out from the row, or from other names.
struct MailingKey {
    private static let digits = Array("abcdefghijklmnopqrstuvwxyz234567")
    /// Each digit holds five bits.
    private static let nameLength = 20
    private static let isReady = sodium_init() >= 0

    let bytes: Data

    /// The start of the HMAC-SHA-256 of some texts.
    func name(for texts: [String]) -> String {
        _ = Self.isReady
        let message = Array(texts.map { "\($0.utf8.count):\($0)" }.joined().utf8)
        var state = crypto_auth_hmacsha256_state()
        var code = [UInt8](repeating: 0, count: Int(crypto_auth_hmacsha256_BYTES))
        crypto_auth_hmacsha256_init(&state, Array(bytes), bytes.count)
        crypto_auth_hmacsha256_update(&state, message, UInt64(message.count))
        crypto_auth_hmacsha256_final(&state, &code)
        return String(code.prefix(Self.nameLength).map { Self.digits[Int($0) % Self.digits.count] })
    }
}
