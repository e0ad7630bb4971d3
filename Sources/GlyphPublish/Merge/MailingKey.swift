import CGlyphSodium
import GlyphMotionTree
import GlyphPlatform

/// A random secret, with which a row gets a name that nobody can work out from the row, or from other names.
struct MailingKey: Codable, Sendable {
    private static let digits = Array("abcdefghijklmnopqrstuvwxyz234567")
    /// Each digit holds five bits.
    private static let nameLength = 20
    private static let isReady = sodium_init() >= 0

    private let bytes: Data

    init() { bytes = Data((0..<crypto_auth_hmacsha256_KEYBYTES).map { _ in UInt8.random(in: 0...255) }) }

    init(from decoder: any Decoder) throws { bytes = try decoder.singleValueContainer().decode(Data.self) }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(bytes)
    }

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
