import Foundation
import GlyphFiles
import TestSupport
import Testing

struct FolderLockTests {
    @Test(.runsPrograms) func theNextInLineHoldsTheFolderEvenIfTheFirstTookItAway() throws {
        let folder = try TestSupport.Folder()
        var first = Optional(try FolderLock(folder["new"]))
        let isHeld = DispatchSemaphore(value: 0)
        let mayGo = DispatchSemaphore(value: 0)
        Thread.detachNewThread {
            withExtendedLifetime(try? FolderLock(folder["new"])) {
                isHeld.signal()
                mayGo.wait()
            }
        }
        #expect(isHeld.wait(timeout: .now() + 0.3) == .timedOut)
        #expect(first != nil)
        first = nil
        try #require(isHeld.wait(timeout: .now() + 120) == .success)
        defer { mayGo.signal() }
        #expect(try run(["flock", "--nonblock", folder["new"], "true"]).status == 1)
    }
}
