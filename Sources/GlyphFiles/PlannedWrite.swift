import GlyphSupport

/// New content for one file, with what is known of the file that is there now. A ``FileTransaction`` writes it.
package struct PlannedWrite: Sendable {
    /// What stands at the path.
    enum Occupant: Equatable {
        case nothing
        /// Whatever the user has asked, by name, to have replaced.
        case named
        /// A file that has the new bytes already.
        case identical
        case other(Provenance)
    }

    private enum Content {
        case bytes([UInt8])
        case staged(StagedFile)
        /// The plan is only to be checked.
        case dropped
        /// The file is right already, and is left alone.
        case unneeded
    }

    package let path: String
    /// For a copy, the original. The file gets its permissions.
    package var model: File.Status?
    let occupant: Occupant
    /// The file at the path when the plan was made, with links followed.
    let status: File.Status?
    private var content: Content

    /// A write to a file that the user has named, which may replace whatever is there.
    package init(_ bytes: [UInt8], toNamedFile path: String) {
        self.path = path
        status = File.Status(of: path)
        occupant = .named
        content = .bytes(bytes)
    }

    /// A write to a file whose name Glyphcast chose, which may replace only a file that is as Glyphcast made it.
    ///
    /// - Parameter recognize: Says where the file came from, given its bytes. It is asked only if they differ.
    package init(_ bytes: [UInt8], to path: String, recognize: ([UInt8]) -> Provenance) {
        self.path = path
        status = File.Status(of: path)
        content = .bytes(bytes)
        if status == nil {
            occupant = .nothing
        } else if let oldBytes = File.contents(ofRegularFile: path) {
            occupant = oldBytes == bytes ? .identical : .other(recognize(oldBytes))
        } else {
            occupant = .other(.foreign)
        }
    }

    /// Whether the commit will touch the file.
    package var isNeeded: Bool {
        if case .unneeded = content { false } else { true }
    }

    /// Leaves the file alone, with its date, if it has the right bytes.
    package mutating func skipIfUpToDate() {
        if occupant == .identical { content = .unneeded }
    }

    /// Moves the bytes from memory to a staged file, so that a large job need not hold them all.
    ///
    /// A write that is going to need force keeps its bytes, as nothing may be written before it is refused.
    package mutating func stageEarly() throws(Diagnostic) {
        if case .other(let provenance) = occupant, provenance != .made { return }
        if isNeeded { try Folder.create(Path.folder(of: path)) }
        guard let file = try stagedFile() else { return }
        content = .staged(file)
    }

    /// Lets go of the bytes of a write that will be checked and never committed.
    package mutating func dropContent() {
        if isNeeded { content = .dropped }
    }

    /// The content, ready to take its place; `nil` if there is none to write.
    func stagedFile() throws(Diagnostic) -> StagedFile? {
        switch content {
        case .bytes(let bytes): try StagedFile(bytes, for: path, like: model)
        case .staged(let file): file
        case .unneeded: nil
        case .dropped: throw Diagnostic("\(path.quoted) was planned only to be checked")
        }
    }
}

/// A file that Glyphcast made and no longer needs. A ``FileTransaction`` removes it.
package struct PlannedRemoval: Sendable {
    package let path: String
    let status: File.Status

    /// `nil` unless there is a regular file at `path`, and `isOurs` accepts its bytes. A link is never ours.
    package init?(_ path: String, if isOurs: ([UInt8]) -> Bool) {
        guard let status = File.Status(of: path, followingLinks: false), status.isRegularFile,
            let bytes = File.contents(ofRegularFile: path), isOurs(bytes)
        else { return nil }
        self.path = path
        self.status = status
    }

    /// Whether nobody has changed or replaced the file since it was looked at.
    var isUntouched: Bool { File.Status(of: path, followingLinks: false)?.stamp == status.stamp }
}

/// Where a file came from that stands in the place of an output. Only one that is ``made`` is replaced unasked.
package enum Provenance: CaseIterable, Sendable {
    /// Glyphcast made it, and nobody has changed it.
    case made
    /// Glyphcast made it, but for another job than this one, which may still need it.
    case madeForAnotherJob
    /// Glyphcast made it, and somebody has changed it since.
    case edited
    /// It is somebody else's, as far as can be told.
    case foreign
}
