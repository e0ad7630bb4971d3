import Foundation
import TestSupport
import Testing

/// A folder in which a user and Glyphcast take random turns, with few enough names that they often want the same.
struct RandomFolderTests {
    private struct Session {
        static let stems = ["logo", "logo-dark", "heading"]
        static let folders = ["", "out/"]
        static let siteFiles = ["en.yaml", "fr.yaml", "headings.json"]

        let folder: Folder
        var random: SeededRandom
        /// What the user has saved, by path.
        var usersFiles: [String: [UInt8]] = [:]
        /// For each output, the site file that last wrote it, under the name that it had then.
        var makers: [String: String] = [:]
        var log: [String] = []
        var statuses: [Int32] = []

        init(seed: Int) throws {
            folder = try Folder()
            random = SeededRandom(seed: seed)
            try folder.shell("mkdir out")
        }

        mutating func takeTurn() throws {
            switch random.integer(0...15) {
            case 0, 1: try saveUsersFile()
            case 2: try linkUsersFile()
            case 3: try renameFile()
            case 4, 5, 6: try buildNewSite()
            case 7, 8: try rebuild()
            case 9, 10: try editOutput()
            case 11, 12: try runMerge()
            default: try runKit()
            }
        }

        private mutating func freePath() -> String? {
            let fileExtension = random.pick(["svg", "svg", "html", "css", "woff2", "png", "gif", "eml"])
            let name =
                random.integer(0...9) == 0 ? "headings.json" : "\(random.pick(Self.stems)).\(fileExtension)"
            let path = random.pick(Self.folders) + name
            let isTaken = (try? FileManager.default.attributesOfItem(atPath: folder[path])) != nil
            return isTaken || isListed(path) ? nil : path
        }

        /// Whether a manifest names the path. What the user saves there is an edit of an output, and not their own file.
        private func isListed(_ path: String) -> Bool {
            let place = path.hasPrefix("out/") ? "out/" : ""
            let manifest = try? JSONDecoder().decode(
                SiteOwnershipTests.Manifest.self, from: Data(folder.bytes(place + "headings.json")))
            return manifest?.kind == "manifest"
                && manifest?.checksums[String(path.dropFirst(place.count))] != nil
        }

        private mutating func saveUsersFile() throws {
            guard let path = freePath() else { return }
            let lookalikes = [
                "", "mine",
                #"<svg xmlns="http://www.w3.org/2000/svg" role="img" class="logo"><g aria-hidden="true"/></svg>"#,
                #"{"version": 1, "headings": {}}"#, "<picture><img src=heading.gif></picture>",
                "@font-face{font-family:a}",
            ]
            // Users also paste Glyphcast's output into files of their own.
            let outputs = try folder.files().filter {
                usersFiles[$0] == nil && $0.contains(/\.(svg|html|css)$/)
            }
            let pasted = try outputs.map { try "<p>Mine</p>" + folder.text($0) }
            try save(random.pick(lookalikes + pasted) + "\n", at: path)
        }

        private mutating func save(_ text: String, at path: String) throws {
            log.append("save \(path): \(text)")
            try folder.write(path, text)
            usersFiles[path] = Array(text.utf8)
        }

        private mutating func linkUsersFile() throws {
            guard let path = freePath() else { return }
            let target = "keep/\(log.count).txt"
            try save("linked", at: target)
            try perform("ln \(random.pick(["-sr", ""])) \(target) \(path)")
            usersFiles[path] = usersFiles[target]
        }

        /// Renames a site file, or takes an output away under a name of the user's.
        private mutating func renameFile() throws {
            let sites = Self.siteFiles.filter {
                usersFiles[$0]?.starts(with: #"{"version": 1, "output""#.utf8) == true
            }
            if let site = sites.randomElement(using: &random), random.integer(0...1) == 0 {
                let newName = random.pick(Self.siteFiles)
                guard !folder.has(newName) else { return }
                try perform("mv \(site) \(newName)")
                usersFiles[newName] = usersFiles.removeValue(forKey: site)
            } else if let output = try folder.files().filter({ usersFiles[$0] == nil }).randomElement(
                using: &random)
            {
                let newName = "\(output)-\(log.count).bak"
                try perform("mv \(output) \(newName)")
                usersFiles[newName] = try folder.bytes(newName)
            }
        }

        /// Changes a file that Glyphcast wrote, which makes it the user's.
        private mutating func editOutput() throws {
            let outputs = try folder.files().filter { usersFiles[$0] == nil }
            guard let path = outputs.randomElement(using: &random) else { return }
            var bytes = try folder.bytes(path)
            // To lay out JSON anew is no edit, so the change is to a digit.
            var digits = bytes.indices.filter { (UInt8(ascii: "2")...UInt8(ascii: "9")).contains(bytes[$0]) }
            // No editor changes only the CRC of a PNG's mark, which comes just before the last chunk's 12 bytes.
            let crcOfMark = path.hasSuffix(".png") ? bytes.indices.dropLast(12).suffix(4) : 0..<0
            digits.removeAll(where: crcOfMark.contains)
            guard let index = digits.randomElement(using: &random) else { return }
            bytes[index] ^= 1
            log.append("edit \(path) at byte \(index)")
            try folder.write(path, bytes)
            usersFiles[path] = bytes
        }

        private mutating func runMerge() throws {
            let sheet = random.pick(["spring.csv", "autumn.csv"])
            let rows = Self.stems.shuffled(using: &random).prefix(2).map {
                "\($0),\(random.integer(1...3))\n"
            }
            try save("id,name\n" + rows.joined(), at: sheet)
            let heading = "'{{name}}' --each \(sheet) -e none --size 6"
            let place = random.pick([".", "out"])
            let commands = [
                "render \(heading) -o '\(place)/{{id}}.\(random.pick(["png", "svg", "gif"]))'",
                "email \(heading) -o \(place) --name '{{id}}'", "email \(heading) -o \(place)",
            ]
            try runGlyphcast(random.pick(commands), siteFile: nil)
        }

        private mutating func buildNewSite() throws {
            let name = random.pick(Self.siteFiles + ["en.yaml", "en.yaml"])
            guard name != "headings.json" || !folder.has(name) else { return }
            let kinds = [
                #""formats": ["svg"]"#, #""formats": ["html", "png"]"#, #""kit": "csp""#, #""kit": "readme""#,
                #""kit": "email""#, #""fingerprint": true"#,
            ]
            let headings = Self.stems.shuffled(using: &random).prefix(random.integer(0...2)).map { stem in
                #""\#(stem)": {"text": "\#(random.integer(1...3))", \#(random.pick(kinds))}"#
            }
            let site = """
                {"version": 1, "output": "\(random.pick([".", "out"]))", "defaults": {"effect": "none", "size": 6}, \
                \(random.pick(["", "", #""data": "data.json", "#, #""data": "headings.json", "#]))\
                "headings": {\(headings.joined(separator: ", "))}}
                """
            try save(site, at: name)
            try runGlyphcast("build " + name, siteFile: name)
        }

        private mutating func rebuild() throws {
            let sites = Self.siteFiles.filter { usersFiles[$0] != nil }
            guard let site = sites.randomElement(using: &random) else { return }
            try runGlyphcast("build \(site) \(random.pick(["", "", "-o out", "-o ."]))", siteFile: site)
        }

        private mutating func runKit() throws {
            let heading = "\(random.integer(1...3)) -e none --size 6"
            let place = random.pick([".", "out"])
            let stem = random.pick(Self.stems)
            // None of these names a file that it writes.
            let commands = [
                "email \(heading) -o \(place) --name \(stem)",
                "render \(heading) --kit csp -o \(place)/\(stem).svg",
                "render \(heading) --kit readme -o \(place)",
                "render \(heading) --kit readme --format png -o \(place)",
            ]
            try runGlyphcast(random.pick(commands), siteFile: nil)
        }

        private mutating func perform(_ script: String) throws {
            log.append(script)
            try #require(folder.shell(script).status == 0, "\(script)")
        }

        private mutating func runGlyphcast(_ arguments: String, siteFile: String?) throws {
            let before = try folder.snapshot()
            let result = try folder.shell("glyphcast " + arguments)
            let after = try folder.snapshot()
            log.append("glyphcast \(arguments): \(result.error)")
            statuses.append(result.status)
            let history = Comment(rawValue: log.joined(separator: "\n"))

            try #require(usersFiles.filter { after[$0.key] != $0.value }.keys.sorted() == [], history)
            try #require(result.status == 0 || after == before, history)
            for path in before.keys where after[path] == nil {
                // A kit removes the files that it no longer has, and a site only those that it made.
                try #require(
                    siteFile == nil ? !arguments.contains("render '") : makers[path] == siteFile, history)
            }
            guard result.status == 0, let siteFile else { return }
            for place in Self.folders {
                guard let bytes = after[place + "headings.json"], bytes != before[place + "headings.json"]
                else { continue }
                let manifest = try JSONDecoder().decode(SiteOwnershipTests.Manifest.self, from: Data(bytes))
                for name in manifest.checksums.keys where manifest.kind == "manifest" {
                    try #require(after[place + name] != nil, history)
                    makers[place + name] = siteFile
                }
            }
        }
    }

    @Test(arguments: 0..<16) func noForeignByteEverChanges(seed: Int) throws {
        var session = try Session(seed: seed)
        for _ in 0..<50 { try session.takeTurn() }
        // Refusing everything would keep every file too.
        #expect(Set(session.statuses) == [0, 1], "\(session.log)")
    }
}
