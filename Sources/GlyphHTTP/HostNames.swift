import GlyphPlatform

/// The names by which clients may call the server.
///
/// Any web page can point a name of its own at 127.0.0.1, and would then read a server that answered to every name.
struct HostNames {
    private let others: Set<String>
    private let allowsAll: Bool

    /// A server on a public address answers to any name, unless some are given.
    init(allowing others: [String], isOnLoopback: Bool) {
        self.others = Set(others.map(Self.name(in:)))
        allowsAll = !isOnLoopback && others.isEmpty
    }

    /// A browser always names the host, so a request that does not is let in.
    func allow(_ host: String?) -> Bool {
        guard let host, !allowsAll else { return true }
        let name = Self.name(in: host)
        return Self.isLoopback(name) || others.contains(name)
    }

    /// - Parameter name: In lower case. An IPv6 address is in brackets.
    static func isLoopback(_ name: String) -> Bool {
        var address = in_addr()
        if inet_pton(AF_INET, name, &address) == 1 { return UInt32(bigEndian: address.s_addr) >> 24 == 127 }
        return name == "[::1]" || name == "localhost" || name.hasSuffix(".localhost")
    }

    /// Whether a host is given in numbers. No web page can make those lead anywhere else.
    static func isAddress(_ host: String) -> Bool {
        let name = name(in: host)
        var address = in6_addr()
        guard name.hasPrefix("[") else { return inet_pton(AF_INET, name, &address) == 1 }
        return inet_pton(AF_INET6, String(name.dropFirst().dropLast()), &address) == 1
    }

    /// The host without its port.
    private static func name(in host: String) -> String {
        var bytes = host.lowercased().utf8[...]
        if bytes.last != UInt8(ascii: "]"), let colon = bytes.lastIndex(of: UInt8(ascii: ":")) {
            bytes = bytes[..<colon]
        }
        return String(decoding: bytes, as: UTF8.self)
    }
}
