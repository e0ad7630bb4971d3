import GlyphSupport

/// The only way to change files. It holds every command to three rules:
///
/// 1. A file is replaced only if the user named it, or it is as Glyphcast made it. Force lifts this rule alone.
/// 2. A file that the job has read is never replaced or removed, under any name or link.
/// 3. A file is removed only if it is still as Glyphcast made it.
///
/// A program that saves through the library names its own files, as `-o` does.
/// If one write breaks a rule or cannot be staged, no file changes.
package struct FileTransaction {
    /// In the order in which they take their places. A file that lists others goes after them.
    package var writes: [PlannedWrite]
    /// A file that is written first and removed last. If the process is killed, it tells the next run what was planned.
    package var journal: PlannedWrite?
    /// Whether a folder that is missing is made, or is an error.
    package var createsFolders = true

    /// The files to remove once all writes are in place.
    private let unwanted: [PlannedRemoval]
    private let inputs: InputFiles
    private let isForced: Bool

    package init(
        _ writes: [PlannedWrite], removing unwanted: [PlannedRemoval] = [], inputs: InputFiles,
        isForced: Bool = false
    ) {
        self.writes = writes
        self.unwanted = unwanted
        self.inputs = inputs
        self.isForced = isForced
    }

    /// The unwanted files that may go. One is spared if it is an input, or an output under another name.
    package var removals: [PlannedRemoval] {
        guard !unwanted.isEmpty else { return [] }
        let outputs = writes.compactMap { $0.status?.identity }
        let spared = Set(outputs).union(inputs.descriptions.keys)
        return unwanted.filter { !spared.contains($0.status.identity) }
    }

    /// Refuses a transaction that would break a rule. It writes nothing.
    package func check() throws(Diagnostic) {
        try refuseToReplaceInputs()
        try refuseFolders()
        try refuseSharedTargets()
        if !isForced { try refuseToReplaceOthersFiles() }
    }

    /// Checks the rules, then changes the files.
    package func commit() throws(Diagnostic) {
        try check()
        let removals = removals
        let stagedFiles = try stage()
        if !isForced { try refuseToReplaceChangedFiles() }
        for file in stagedFiles { try file.commit() }
        for removal in removals where removal.isUntouched { try File.remove(removal.path) }
        if let journal { try File.remove(journal.path) }
    }

    private var neededWrites: [PlannedWrite] {
        var all = writes
        if let journal { all.insert(journal, at: 0) }
        return all.filter(\.isNeeded)
    }

    private func stage() throws(Diagnostic) -> [StagedFile] {
        let needed = neededWrites
        if createsFolders {
            let folders = needed.map { Path.folder(of: $0.path) }
            for folder in folders.uniqued(by: \.self) { try Folder.create(folder) }
        }
        var stagedFiles: [StagedFile] = []
        for write in needed {
            if let file = try write.stagedFile() { stagedFiles.append(file) }
        }
        return stagedFiles
    }

    private func refuseToReplaceInputs() throws(Diagnostic) {
        let descriptions = inputs.descriptions
        for write in neededWrites {
            guard let identity = write.status?.identity, let input = descriptions[identity] else { continue }
            let otherName = input == write.path.quoted ? "" : ", as \(input)"
            throw Diagnostic(
                "\(write.path.quoted) cannot be replaced: this job reads it\(otherName)",
                hint: "give the output another name or folder")
        }
    }

    private func refuseFolders() throws(Diagnostic) {
        guard let write = neededWrites.first(where: { $0.status?.isFolder == true }) else { return }
        throw Diagnostic("cannot write \(write.path.quoted): it is a folder")
    }

    /// Through a link, two paths can lead to one file, and the second write would undo the first.
    private func refuseSharedTargets() throws(Diagnostic) {
        guard writes.count > 1 else { return }
        var realFolders: [String: String] = [:]
        var pathsByTarget: [String: String] = [:]
        for write in writes {
            let target = try File.followingLinks(write.path)
            let folder = Path.folder(of: target)
            let realFolder = realFolders[folder] ?? Folder.realPath(of: folder)
            realFolders[folder] = realFolder
            let realTarget = Path.join(realFolder, Path.name(of: target))
            if let other = pathsByTarget.updateValue(write.path, forKey: realTarget) {
                throw Diagnostic(
                    "\(other.quoted) and \(write.path.quoted) are one file, and both would be written",
                    hint: "remove the link between them, or give one another name")
            }
        }
    }

    private func refuseToReplaceOthersFiles() throws(Diagnostic) {
        let writes = neededWrites
        for provenance in Provenance.allCases {
            let paths = writes.filter { $0.occupant == .other(provenance) }.map(\.path)
            guard !paths.isEmpty else { continue }
            let pronoun = paths.count == 1 ? "it" : "them"
            let reason: String
            switch provenance {
            case .made: continue
            case .madeForAnotherJob: reason = "another sheet, site file or command made \(pronoun)"
            case .edited: reason = "somebody has edited \(pronoun)"
            case .foreign: reason = "nothing shows that Glyphcast made \(pronoun)"
            }
            throw Diagnostic(
                "\(paths.map(\.quoted).listed(atMost: 10)) would be replaced, and \(reason)",
                hint: "move \(pronoun), give the output another name or folder, or force the write",
                remedy: .forceTheWrite)
        }
    }

    /// A long job leaves time for somebody to save a file after it was looked at.
    private func refuseToReplaceChangedFiles() throws(Diagnostic) {
        for write in neededWrites where write.occupant != .named {
            guard let status = File.Status(of: write.path), status.stamp != write.status?.stamp else {
                continue
            }
            throw Diagnostic(
                "\(write.path.quoted) changed while Glyphcast was at work, so nothing was replaced",
                hint: "run the command again")
        }
    }
}
