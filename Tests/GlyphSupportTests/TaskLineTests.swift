import Foundation
import GlyphSupport
import TestSupport
import Testing

struct TaskLineTests {
    @Test(arguments: 0..<20) func eachTaskRunsOnceAndResultsComeInOrder(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let count = 40
        let runCounts = Locked(Array(repeating: 0, count: count))
        var line = TaskLine<Int>()
        var results: [Int] = []
        for number in 0..<count {
            let microseconds = UInt32.random(in: 0...300, using: &random)
            line.add {
                usleep(microseconds)
                runCounts.withLock { $0[number] += 1 }
                return number
            }
            if Bool.random(using: &random) { results.append(try line.takeFirst()) }
        }
        while results.count < count { results.append(try line.takeFirst()) }
        #expect(results == Array(0..<count))
        #expect(runCounts.withLock { $0 } == Array(repeating: 1, count: count))
    }

    @Test func aFaultIsThrownInItsOwnTurn() throws {
        var line = TaskLine<Int>()
        line.add {
            usleep(5000)
            return 1
        }
        line.add { () throws(Diagnostic) in throw Diagnostic("the second fails") }
        line.add { 3 }
        #expect(try line.takeFirst() == 1)
        let fault = #expect(throws: Diagnostic.self) { try line.takeFirst() }
        #expect(fault?.message == "the second fails")
        #expect(try line.takeFirst() == 3)
    }

    @Test func noTaskRunsAfterTheLineIsAbandoned() {
        let events = Locked<[String]>([])
        var line = TaskLine<Void>()
        for _ in 0..<20 {
            line.add {
                usleep(2000)
                events.withLock { $0.append("task") }
            }
        }
        usleep(1000)
        line.abandon()
        events.withLock { $0.append("abandoned") }
        usleep(20_000)
        #expect(events.withLock { $0.last } == "abandoned")
    }

    @Test func aThreadThatWorksAloneDoesEachTaskWhenItIsTaken() throws {
        let hasRun = Locked(false)
        try Workers.alone { () throws(Diagnostic) in
            var line = TaskLine<Void>()
            line.add { hasRun.withLock { $0 = true } }
            usleep(5000)
            #expect(!hasRun.withLock { $0 })
            try line.takeFirst()
        }
        #expect(hasRun.withLock { $0 })
    }
}
