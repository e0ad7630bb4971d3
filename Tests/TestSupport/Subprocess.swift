import Foundation
import Testing

/// A program that a test has started, in a process group of its own.
package final class Subprocess: Sendable {
    package struct Result: Sendable {
        /// The exit status, or minus the signal that ended the program.
        package let status: Int32
        package let bytes: [UInt8]
        package let error: String

        package var output: String { String(decoding: bytes, as: UTF8.self) }
    }

    package let identifier: pid_t
    private let streams: Folder

    package init(
        _ command: [String], input: [UInt8] = [], in directory: String? = nil,
        environment: [String: String] = [:]
    )
        throws
    {
        guard !Project.isQuickRun else {
            throw TestFailure("a test that starts a program needs the trait .runsPrograms")
        }
        streams = try Folder()
        try streams.write("in", input)
        let script = #"cd "$1" && s=$2 && shift 2 && exec "$@" <"$s/in" >"$s/out" 2>"$s/error""#
        let arguments = (["sh", "-c", script, "sh", directory ?? streams.path, streams.path] + command).map {
            strdup($0)
        }
        let variables = ProcessInfo.processInfo.environment.merging(environment) { $1 }.map {
            strdup("\($0)=\($1)")
        }
        defer { for string in arguments + variables { free(string) } }
        var attributes = posix_spawnattr_t()
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        // Worker threads block signals, and a child would inherit that.
        var none = sigset_t()
        var all = sigset_t()
        sigemptyset(&none)
        sigfillset(&all)
        posix_spawnattr_setsigmask(&attributes, &none)
        posix_spawnattr_setsigdefault(&attributes, &all)
        posix_spawnattr_setflags(
            &attributes, Int16(POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))
        var identifier: pid_t = 0
        guard posix_spawn(&identifier, "/bin/sh", nil, &attributes, arguments + [nil], variables + [nil]) == 0
        else {
            throw TestFailure("cannot start \(command[0])")
        }
        self.identifier = identifier
    }

    package var outputSoFar: String { (try? streams.text("out")) ?? "" }
    package var errorSoFar: String { (try? streams.text("error")) ?? "" }

    @discardableResult
    package func wait() throws -> Result {
        var status: Int32 = 0
        while waitpid(identifier, &status, 0) < 0, errno == EINTR {}
        let code = status & 0x7F == 0 ? status >> 8 & 0xFF : -(status & 0x7F)
        guard code != 127 else {
            throw TestFailure("a program is missing; run scripts/setup test: \(errorSoFar)")
        }
        return Result(status: code, bytes: (try? streams.bytes("out")) ?? [], error: errorSoFar)
    }

    /// Signals the program and all that it has started, and waits for it to end.
    @discardableResult
    package func stop(with signal: Int32 = SIGKILL) throws -> Result {
        kill(-identifier, signal)
        return try wait()
    }
}

extension Trait where Self == ConditionTrait {
    /// Marks a test that starts a program. `scripts/test quick` lists it as skipped.
    package static var runsPrograms: Self { .disabled(if: Project.isQuickRun, "it starts a program") }
}

/// Runs a program to its end.
@discardableResult
package func run(
    _ command: [String], input: [UInt8] = [], in folder: Folder? = nil, environment: [String: String] = [:]
)
    throws -> Subprocess.Result
{
    try Subprocess(command, input: input, in: folder?.path, environment: environment).wait()
}

/// Runs the program under test.
@discardableResult
package func glyphcast(
    _ arguments: [String], input: [UInt8] = [], in folder: Folder? = nil, environment: [String: String] = [:]
)
    throws -> Subprocess.Result
{
    try run([Project.executable] + arguments, input: input, in: folder, environment: environment)
}

extension Folder {
    /// Runs a bash script here, in which `glyphcast` is the program under test and this folder is home.
    @discardableResult
    package func shell(_ script: String) throws -> Subprocess.Result {
        let preamble = #"glyphcast() { "$0" "$@"; }; "#
        return try run(
            ["bash", "-c", preamble + script, Project.executable], in: self, environment: ["HOME": path])
    }
}

/// Polls until `attempt` gives a value.
@discardableResult
package func eventually<Value>(_ what: String, within seconds: Double = 60, _ attempt: () throws -> Value?)
    throws -> Value
{
    let deadline = Date() + seconds
    while Date() < deadline {
        if let value = try attempt() { return value }
        usleep(30_000)
    }
    throw TestFailure("gave up waiting for \(what)")
}
