import GlyphFiles
import GlyphSupport

/// Makes many headings on all cores, for a site or a merge.
///
/// Each file is staged on disk as it is made, so memory does not grow with the batch. None takes its place until the
/// caller commits them all.
final class Batch: Sendable {
    /// Held until the batch ends, so that two runs never write to one folder.
    private let locks: [FolderLock]
    private let isStillWriting: Locked<Bool>
    private let cancellation: Cancellation
    private let progress: (@Sendable (Double) -> Void)?

    /// - Parameters:
    ///   - folders: Where the files go. Every caller must list the folders that it shares in the same order.
    ///   - changesFiles: If not, the files are only planned, to be checked.
    ///   - progress: Called with the part of the items that is done.
    init(
        folders: [String], changesFiles: Bool, cancellation: Cancellation,
        progress: (@Sendable (Double) -> Void)?
    ) throws {
        locks = changesFiles ? try folders.map(FolderLock.init) : []
        isStillWriting = Locked(changesFiles)
        self.cancellation = cancellation
        self.progress = progress
    }

    /// Whether the files that are made from now on can still be written.
    var changesFiles: Bool { isStillWriting.withLock { $0 } }

    /// Notes that nothing will be written. The remaining items are still tried, so that one run reports every fault.
    func giveUpWriting() { isStillWriting.withLock { $0 = false } }

    /// The result for each item, in their order.
    ///
    /// - Parameter mayFail: Whether the other items are written even if this one cannot be made.
    func make<Item: Sendable, Made: Sendable>(
        _ items: [Item], with make: @Sendable (Item) throws(Diagnostic) -> Made,
        mayFail: @Sendable (Item) -> Bool
    ) throws(Diagnostic) -> [Result<Made, Diagnostic>] {
        let results = items.concurrentMap(progress: progress) { item in
            let result = Result { () throws(Diagnostic) in
                try cancellation.check()
                return try make(item)
            }
            if case .failure = result, !mayFail(item) { giveUpWriting() }
            return result
        }
        guard !cancellation.isRequested else {
            throw Diagnostic("the work was interrupted, and the output is as it was")
        }
        return results
    }

    /// The result for each item, or the error of the first that has none.
    func makeAll<Item: Sendable, Made: Sendable>(
        _ items: [Item], with make: @Sendable (Item) throws(Diagnostic) -> Made
    )
        throws(Diagnostic) -> [Made]
    {
        try self.make(items, with: make, mayFail: { _ in false }).map { result throws(Diagnostic) in
            try result.get()
        }
    }

    /// Takes the content of some files out of memory.
    func stage(_ writes: inout [PlannedWrite]) throws(Diagnostic) {
        for index in writes.indices {
            writes[index].skipIfUpToDate()
            if changesFiles { try writes[index].stageEarly() } else { writes[index].dropContent() }
        }
    }
}

/// Finds the rows of a sheet that would have one file. Names that differ only in case are one on macOS and Windows.
struct NameClaims {
    private var rowsByName: [String: Int] = [:]

    /// The message of an error goes on from the row's name.
    mutating func claim(_ name: String, forRow row: Int) throws(Diagnostic) {
        let owner = rowsByName[name.lowercased(), default: row]
        guard owner == row else {
            throw Diagnostic(
                "has the same file name as row \(owner), \(name.quoted)",
                hint: "name the files by {{hash}}, or by a column that differs in every row")
        }
        rowsByName[name.lowercased()] = row
    }
}
