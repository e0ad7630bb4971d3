import Foundation
import TestSupport
import Testing

struct FaultTests {
    @Test func eachErrorSampleFailsToPlayAndItsRepairPlays() throws {
        let images = try FaultySample.errors.flatMap { [$0.broken, $0.mended] }.map {
            "<img width=100 height=30 src=\(try serve(Array($0.utf8), as: "svg"))>"
        }
        try Browser.with { browser in
            try browser.show(grid(images))
            usleep(700_000)
            let isPainted = try browser.pictures(of: "img").map { $0[75, 15][0] < 64 }
            for (index, sample) in FaultySample.errors.enumerated() {
                #expect(!isPainted[2 * index], "\(sample)")
                #expect(isPainted[2 * index + 1], "\(sample)")
            }
        }
    }
}
