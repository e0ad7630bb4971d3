import GlyphPlatform
import GlyphSupport

/// An open file descriptor that someone else closes. FoundationEssentials has no `FileHandle`.
package struct Stream: Sendable {
    package static let input = Stream(STDIN_FILENO, name: "standard input")
    package static let output = Stream(STDOUT_FILENO, name: "standard output")
    package static let error = Stream(STDERR_FILENO, name: "standard error")

    /// The bytes to make room for at first, when reading a pipe or a device.
    private static let guessedSize = 4095

    private let descriptor: Int32
    private let name: String

    init(_ descriptor: Int32, name: String) {
        self.descriptor = descriptor
        self.name = name
    }

    /// The stream that a path such as `/dev/stdout` stands for. It may be a file that is being appended to.
    init?(standardPath path: String) {
        switch path {
        case "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1": self = .output
        case "/dev/stderr", "/dev/fd/2", "/proc/self/fd/2": self = .error
        default: return nil
        }
    }

    var status: File.Status? { File.Status(descriptor: descriptor) }

    package var isTerminal: Bool { isatty(descriptor) == 1 }

    /// Everything up to the end, refused if it is more than `limit` bytes.
    package func readAll(limit: Int) throws(Diagnostic) -> [UInt8] {
        var tooLarge: Diagnostic { Diagnostic("\(name) is larger than the limit of \(limit >> 20) MB") }
        var expectedSize = Self.guessedSize
        if let status, status.isRegularFile { expectedSize = status.size }
        guard expectedSize <= limit else { throw tooLarge }
        // The spare byte lets the read that finds the end go ahead without a larger buffer.
        var bytes = [UInt8](repeating: 0, count: expectedSize + 1)
        var count = 0
        while true {
            if count == bytes.count {
                // The buffer doubles, up to one byte past the limit.
                bytes += repeatElement(0, count: min(count, limit + 1 - count))
            }
            let received = bytes[count...].withUnsafeMutableBytes { free in
                read(descriptor, free.baseAddress, free.count)
            }
            if received == 0 { break }
            guard received > 0 || canRetry(when: POLLIN) else { throw File.failure(to: "read", name) }
            count += max(received, 0)
            guard count <= limit else { throw tooLarge }
        }
        bytes.removeLast(bytes.count - count)
        return bytes
    }

    package func write(_ bytes: [UInt8]) throws(Diagnostic) {
        var rest = bytes[...]
        while !rest.isEmpty {
            let sent = rest.withUnsafeBytes { GlyphPlatform.write(descriptor, $0.baseAddress, $0.count) }
            guard sent >= 0 || canRetry(when: POLLOUT) else { throw File.failure(to: "write", name) }
            rest = rest.dropFirst(max(sent, 0))
        }
    }

    /// Whether the call that has just failed is worth making again. A parent may have made a pipe non-blocking,
    /// and then this waits for `event`.
    private func canRetry(when event: Int32) -> Bool {
        guard errno == EAGAIN else { return errno == EINTR }
        var request = pollfd(fd: descriptor, events: Int16(event), revents: 0)
        let noTimeout: Int32 = -1
        return poll(&request, 1, noTimeout) >= 0 || errno == EINTR
    }
}
