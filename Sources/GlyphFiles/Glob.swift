import GlyphPlatform

/// A pattern of file paths. `*`, `?` and `[a-z]` match within a name, `{a,b}` is either, and `**` is any folders.
///
/// As in a shell, a wildcard passes over hidden entries, and `**` does not follow links.
package struct Glob {
    /// The folder in which the search starts: all of the pattern before its first wildcard.
    package let base: String
    private let segments: [String]

    /// - Parameter folder: Where a relative pattern starts. Its own name is no pattern.
    package init(_ pattern: String, in folder: String) {
        let all = pattern.split(separator: "/", omittingEmptySubsequences: false).filter { $0 != "." }
            .map(String.init)
        let fixed = all.dropLast().prefix { !$0.contains(where: "*?[{".contains) }
        base = Path.join(folder, fixed.map { $0 + "/" }.joined())
        segments = all.dropFirst(fixed.count).filter { !$0.isEmpty }
    }

    /// The regular files that match, as paths from ``base``, in order.
    ///
    /// - Parameter inputs: Learns of each folder that is searched, as a new file there may change the result.
    package func matches(noting inputs: InputFiles) -> [String] {
        // A last `**` is every file beneath.
        let whole = segments.last == "**" ? segments + ["*"] : segments
        return Set(matches(of: whole[...], in: "", noting: inputs)).sorted()
    }

    private func matches(of segments: ArraySlice<String>, in folder: String, noting inputs: InputFiles)
        -> [String]
    {
        guard let segment = segments.first else { return [] }
        let place = Path.join(base, folder)
        let listedPath = place.isEmpty ? "." : place
        inputs.add(listedPath)
        let names = Folder.names(in: listedPath) ?? []
        let rest = segments.dropFirst()
        if segment == "**" {
            let subfolders = names.filter { name in
                !name.hasPrefix(".")
                    && File.Status(of: Path.join(place, name), followingLinks: false)?.isFolder == true
            }
            return matches(of: rest.drop { $0 == "**" }, in: folder, noting: inputs)
                + subfolders.flatMap { matches(of: segments, in: Path.join(folder, $0), noting: inputs) }
        }
        let choices = Self.choices(in: segment)
        return names.filter { name in choices.contains { fnmatch($0, name, FNM_PERIOD) == 0 } }.flatMap {
            name in
            let path = Path.join(folder, name)
            let status = File.Status(of: Path.join(place, name))
            if rest.isEmpty { return status?.isRegularFile == true ? [path] : [] }
            return status?.isFolder == true ? matches(of: rest, in: path, noting: inputs) : []
        }
    }

    /// A segment with each of the choices in its first pair of braces.
    private static func choices(in segment: String) -> [String] {
        guard let opening = segment.firstIndex(of: "{"), let closing = segment[opening...].firstIndex(of: "}")
        else {
            return [segment]
        }
        let choices = segment[opening..<closing].dropFirst().split(
            separator: ",", omittingEmptySubsequences: false)
        return choices.map { String(segment[..<opening] + $0 + segment[closing...].dropFirst()) }
    }
}
