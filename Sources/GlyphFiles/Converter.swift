import GlyphPlatform
import GlyphSupport

/// Another program, which reads its standard input and writes one file.
///
/// That file has no name in any folder, so nothing is left of it however the program or this one ends.
package final class Converter {
    private static let outputDescriptor: Int32 = 3
    /// The name by which the program must open the file.
    package static let outputPath = "/dev/fd/\(outputDescriptor)"

    private let name: String
    private let output, complaints: NamelessFile
    /// A socket, as a write to a pipe that has lost its reader would end this program with a signal.
    private var input: Int32?
    private var process: pid_t?

    /// Starts the program, which is looked for on the `PATH`. No shell is involved.
    ///
    /// - Parameter purpose: What it is needed for, as in "to write mp4".
    package init(_ name: String, arguments: [String], purpose: String) throws(Diagnostic) {
        self.name = name
        output = try NamelessFile()
        complaints = try NamelessFile()
        var ends: [Int32] = [0, 0]
        guard socketpair(AF_UNIX, Self.socketType, 0, &ends) == 0 else {
            throw Diagnostic("cannot start \(name): \(String(cString: strerror(errno)))")
        }
        input = ends[0]
        defer { close(ends[1]) }
        let status = spawn(arguments: arguments, reading: ends[1])
        if status == ENOENT {
            throw Diagnostic(
                "\(name) is needed \(purpose), and is not on the PATH",
                hint: "install it, as with 'apt install \(name)' or 'brew install \(name)'")
        }
        guard status == 0 else {
            throw Diagnostic("cannot start \(name): \(String(cString: strerror(status)))")
        }
    }

    deinit {
        if let process { kill(process, SIGKILL) }
        _ = waitForEnd()
    }

    package func send(_ words: [UInt32]) throws(Diagnostic) {
        guard let input else { return }
        let isSent = words.withUnsafeBytes { bytes in
            var rest = bytes[...]
            while !rest.isEmpty {
                let count = sendto(
                    input, UnsafeRawBufferPointer(rebasing: rest).baseAddress, rest.count,
                    Int32(MSG_NOSIGNAL), nil, 0)
                if count < 0, errno != EINTR { return false }
                rest = rest.dropFirst(max(count, 0))
            }
            return true
        }
        guard isSent else { throw failure(waitForEnd() ?? "stopped reading") }
    }

    /// Ends the input, and returns the file once the program has ended well.
    package func finish() throws(Diagnostic) -> [UInt8] {
        if let fault = waitForEnd() { throw failure(fault) }
        let bytes = try output.contents()
        guard !bytes.isEmpty else { throw failure("wrote nothing") }
        return bytes
    }

    /// No program that another thread starts may hold an end open, or this one would never see its input end.
    private static var socketType: Int32 {
        #if os(Linux)
        Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue)
        #else
        SOCK_STREAM
        #endif
    }

    /// Returns 0, or the number of an error.
    private func spawn(arguments: [String], reading source: Int32) -> Int32 {
        let actions = UnsafeMutablePointer<SpawnActions>.allocate(capacity: 1)
        defer { actions.deallocate() }
        posix_spawn_file_actions_init(actions)
        defer { posix_spawn_file_actions_destroy(actions) }
        posix_spawn_file_actions_adddup2(actions, source, STDIN_FILENO)
        posix_spawn_file_actions_adddup2(actions, complaints.descriptor, STDOUT_FILENO)
        posix_spawn_file_actions_adddup2(actions, complaints.descriptor, STDERR_FILENO)
        posix_spawn_file_actions_adddup2(actions, output.descriptor, Self.outputDescriptor)

        let words = ([name] + arguments).map { strdup($0) }
        defer { for word in words { free(word) } }
        var started: pid_t = 0
        let status = posix_spawnp(&started, name, actions, nil, words + [nil], environ)
        if status == 0 { process = started }
        return status
    }

    /// How the program failed; `nil` if it did not.
    private func waitForEnd() -> String? {
        if let input = input.take() { close(input) }
        guard let process = process.take() else { return nil }
        var status: Int32 = 0
        while waitpid(process, &status, 0) < 0, errno == EINTR {}
        let signal = status & 0x7F
        if signal != 0 { return "was ended by signal \(signal)" }
        return status == 0 ? nil : "failed with status \((status >> 8) & 0xFF)"
    }

    /// The first thing that the program said is most often the cause.
    private func failure(_ fault: String) -> Diagnostic {
        let said = String(decoding: (try? complaints.contents()) ?? [], as: UTF8.self)
        guard let firstLine = said.split(whereSeparator: \.isNewline).first else {
            return Diagnostic("\(name) \(fault)")
        }
        return Diagnostic("\(name) \(fault): \(firstLine.prefix(300).trimmed)")
    }
}

#if os(Linux)
private typealias SpawnActions = posix_spawn_file_actions_t
#else
private typealias SpawnActions = posix_spawn_file_actions_t?
#endif

private final class NamelessFile {
    private let file: UnsafeMutablePointer<FILE>

    init() throws(Diagnostic) {
        guard let file = tmpfile() else {
            throw Diagnostic("cannot make a temporary file: \(String(cString: strerror(errno)))")
        }
        self.file = file
        _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
    }

    deinit { fclose(file) }

    var descriptor: Int32 { fileno(file) }

    func contents() throws(Diagnostic) -> [UInt8] {
        lseek(descriptor, 0, SEEK_SET)
        return try Stream(descriptor, name: "a temporary file").readAll(limit: Limits.outputFileBytes)
    }
}
