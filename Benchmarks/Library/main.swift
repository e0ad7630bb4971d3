// Makes headings through the public interface, for Benchmarks/table.py. Each line of standard input is one job, as
// JSON, and is answered by a line with the seconds of CPU that it took and the bytes that it gave.
import Foundation
import Glyphcast

struct Job: Decodable {
    let texts: [String]
    /// A template or an effect.
    let look, name: String
    let isLarge: Bool
    let format: String

    func asset() throws -> Asset? {
        let options: KeyValuePairs =
            isLarge ? [look: name, "canvas": "960x540", "max-width": "800"] : [look: name]
        return try Format(rawValue: format).map {
            try Heading(texts, options: options).export(Export($0)).output
        }
    }
}

while let line = readLine() {
    let job = try JSONDecoder().decode(Job.self, from: Data(line.utf8))
    let start = clock()
    let asset = try? job.asset()
    let seconds = Double(clock() - start) / Double(CLOCKS_PER_SEC)
    FileHandle.standardOutput.write(Data("\(seconds) \(asset?.bytes.count ?? 0)\n".utf8))
}
