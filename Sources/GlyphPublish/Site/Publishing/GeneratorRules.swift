import GlyphFiles
import GlyphPlatform
import GlyphRecords
import GlyphSupport

/// What the configuration of Hugo or of Jekyll says about which pages are published.
///
/// Paths are as seen from the generator's folder. A rule that is not understood in full is taken to reach further.
struct GeneratorRules {
    /// The real path of the folder that has the configuration.
    let root: String
    /// Each file, as Hugo merges several.
    private let hugo: [Record]
    private let jekyll: Record?

    private static let fileExtensions = ["toml", "yaml", "yml", "json"]
    /// Jekyll adds these to what a site excludes.
    private static let jekyllExclusions = [
        "node_modules", "gemfiles", "vendor/bundle", "vendor/cache", "vendor/gems", "vendor/ruby",
    ]

    /// Reads the configuration that is nearest above a folder of pages. With none, the root is `fallbackRoot`.
    init(above folder: String, fallbackRoot: String, inputs: InputFiles) throws(Diagnostic) {
        let folders = sequence(first: Folder.realPath(of: folder)) { $0 == "/" ? nil : Path.folder(of: $0) }
        let found = folders.first { !Self.hugoFiles(in: $0).isEmpty || Self.jekyllFile(in: $0) != nil }
        root = found ?? Folder.realPath(of: fallbackRoot)
        hugo = try Self.hugoFiles(in: root).map { path throws(Diagnostic) in
            try Self.read(path, inputs: inputs)
        }
        jekyll = try Self.jekyllFile(in: root).map { path throws(Diagnostic) in
            try Self.read(path, inputs: inputs)
        }
    }

    var isHugo: Bool { !hugo.isEmpty }

    func pageState(at now: Date) -> PageState {
        var state = PageState(now: now)
        func fieldNames(for key: String) -> [String] {
            // Those with a colon, such as `:git`, are no fields.
            hugoValues(of: "frontmatter." + key).map { $0.lowercased() }.filter { !$0.hasPrefix(":") }
        }
        state.startNames += fieldNames(for: "publishdate")
        state.endNames += fieldNames(for: "expirydate")
        state.hasOwnZone = (hugo + [jekyll].compactMap { $0 }).contains { settings in
            settings.names.contains {
                $0.hasSuffix("timezone") && !["UTC", "Etc/UTC"].contains(settings[$0])
            }
        }
        return state
    }

    /// The fields that the configuration gives to a page that lacks them.
    func defaults(for path: String) -> [Record] {
        let ofJekyll = (jekyll?.records(in: "defaults") ?? []).filter { item in
            // Jekyll takes `post` for `posts`, and so on.
            let type = item["scope.type"]
            let isOfType =
                type.map { $0.hasPrefix("page") ? !path.contains("_posts/") : path.contains("_" + $0) }
                ?? true
            let scope = Self.fixedStart(of: item["scope.path"] ?? "")
            return isOfType && jekyllRoots.contains { path.hasPrefix(Path.join($0, scope)) }
        }
        return ofJekyll.flatMap { $0.records(in: "values") } + hugo.flatMap { Self.cascade(of: $0, to: path) }
    }

    /// What a section, or Hugo's configuration, hands down to a page.
    static func cascade(of record: Record, to path: String) -> [Record] {
        record.records(in: "cascade").filter { item in
            let target = fixedStart(of: item["_target.path"] ?? item["target.path"] ?? "")
            // How sections are rendered says nothing of their pages.
            let kind = item["_target.kind"] ?? item["target.kind"]
            let isOnlyAboutRendering = item.names.allSatisfy {
                $0.contains("build.") || $0.contains("target.")
            }
            if kind == "section", isOnlyAboutRendering, !Path.name(of: path).hasPrefix("_index.") {
                return false
            }
            return ("/" + path.lowercased()).contains("/" + target.lowercased())
        }
    }

    /// Whether the generator makes no page of the file, whatever its fields say.
    func ignores(_ path: String) -> Bool { hugoIgnores(path) || jekyllIgnores(path) }

    private func hugoIgnores(_ path: String) -> Bool {
        guard isHugo else { return false }
        let fullPath = Path.join(root, path)
        let isIgnored = hugoValues(of: "ignorefiles").contains { pattern in
            (try? Regex(pattern)).map(fullPath.contains) ?? true
        }
        let name = Path.name(of: path)
        let kind = name.hasPrefix("_index.") ? "section" : "page"
        let isOfDisabledKind = hugoValues(of: "disablekinds").map { $0.lowercased() }.contains(kind)
        return isIgnored || !isMounted(path) || isOfDisabledKind || name.hasPrefix("#")
            || isInDisabledLanguage(path)
    }

    private func isInDisabledLanguage(_ path: String) -> Bool {
        let languages = hugo.flatMap { $0.records(in: "languages") }
        let switchedOff = languages.flatMap { settings in
            settings.names.filter { $0.hasSuffix(".disabled") && settings[$0] != "false" }.map(Path.stem)
        }
        return (hugoValues(of: "disablelanguages") + switchedOff).contains { code in
            let folders = hugoValues(of: "languages.\(code).contentdir")
            return path.lowercased().contains(".\(code.lowercased()).")
                || folders.contains { path.hasPrefix(Path.join(Self.fixedStart(of: $0), "")) }
        }
    }

    private func jekyllIgnores(_ path: String) -> Bool {
        let names = path.split(separator: "/").map(String.init)
        if names.contains("_drafts") { return true }
        guard let jekyll else { return false }
        let isExcluded = (jekyll.list("exclude") + Self.jekyllExclusions).contains { entry in
            let pattern = String(entry.trimmingPrefix("./").trimmingPrefix("/"))
            // Jekyll tries a pattern on each name that it lists, and on the path of a post.
            let tails = names.indices.map { names[$0...].joined(separator: "/") }
            return jekyllRoots.contains { path.hasPrefix(Path.join($0, pattern)) }
                || (names + tails).contains { fnmatch(pattern, $0, 0) == 0 }
        }
        let isSpecial = names.contains { name in
            let isOutputCollection = jekyll["collections.\(name.dropFirst()).output"] == "true"
            let isLetIn = name == "_posts" || isOutputCollection || jekyll.list("include").contains(name)
            return "_#~".contains(name.first ?? " ") && !isLetIn
        }
        let isPost = names.contains("_posts")
        let nameParts = Path.name(of: path).split(separator: "-", maxSplits: 3)
        let isUndatedPost = isPost && (nameParts.count < 4 || nameParts.prefix(3).contains { Int($0) == nil })
        let isInCollection = names.contains { $0.hasPrefix("_") }
        let isOutsideSource = !path.hasPrefix(Path.join(jekyllRoots[isInCollection ? 1 : 0], ""))
        // Which posts a limit keeps depends on all the others.
        let mayBePastLimit = isPost && (jekyll["limit_posts"] ?? "0") != "0"
        return isExcluded || isSpecial || isUndatedPost || isOutsideSource || mayBePastLimit
    }

    /// The folders from which Jekyll's settings see a page: its source, and the one that has its collections.
    private var jekyllRoots: [String] {
        let source = Self.fixedStart(of: jekyll?["source"] ?? "")
        return [source, Path.join(source, Self.fixedStart(of: jekyll?["collections_dir"] ?? ""))]
    }

    /// Whether a page is part of Hugo's content. Any mount of content takes the place of the usual one.
    private func isMounted(_ path: String) -> Bool {
        let mounts = hugo.flatMap { $0.records(in: "module.mounts") }.filter {
            $0["target"]?.hasPrefix("content") == true
        }
        return mounts.isEmpty
            || mounts.contains { mount in
                let source = Path.join(Self.fixedStart(of: mount["source"] ?? ""), "")
                guard path.hasPrefix(source) else { return false }
                let within = String(path.dropFirst(source.count))
                func matches(_ pattern: String) -> Bool {
                    fnmatch(String(pattern.trimmingPrefix("/")), within, 0) == 0
                }
                // Braces, which `fnmatch` lacks, are taken to match anything.
                let isExcluded = mount.list("excludefiles").contains {
                    matches("*" + $0.drop { $0 == "/" }.prefix { $0 != "{" } + "*")
                }
                let included = mount.list("includefiles")
                return !isExcluded && (included.isEmpty || included.contains(where: matches))
            }
    }

    private func hugoValues(of key: String) -> [String] { hugo.flatMap { $0.list(key) } }

    /// The start of a pattern that has no wildcard, without a leading `/` or `./`.
    private static func fixedStart(of pattern: String) -> String {
        String(pattern.drop { $0 == "." || $0 == "/" }.prefix { !"*?[{".contains($0) })
    }

    private static func hugoFiles(in folder: String) -> [String] {
        let single = ["hugo", "config"].flatMap { stem in
            fileExtensions.map { Path.join(folder, "\(stem).\($0)") }
        }
        let several = ["config/_default", "config/production"].flatMap {
            Folder.files(in: Path.join(folder, $0), withExtensions: fileExtensions)
        }
        // Many programs have a file called `config`. Only a Hugo site has such a folder beside it.
        let isSite = ["content", "layouts", "themes", "archetypes"].contains {
            File.Status(of: Path.join(folder, $0)) != nil
        }
        return isSite ? (single + several).filter(isFile) : []
    }

    private static func jekyllFile(in folder: String) -> String? {
        ["yml", "yaml", "toml"].map { Path.join(folder, "_config.\($0)") }.first(where: isFile)
    }

    private static func isFile(_ path: String) -> Bool { File.Status(of: path)?.isRegularFile == true }

    private static func read(_ path: String, inputs: InputFiles) throws(Diagnostic) -> Record {
        let text = try String(savedText: inputs.read(path, limit: Limits.yamlFileBytes), name: path.quoted)
        let record = try Record(Array(text.utf8), in: path.hasSuffix(".toml") ? .toml : .yaml, file: path)
        for key in ["defaults", "exclude", "cascade", "ignorefiles", "frontmatter", "languages", "module"] {
            if let fault = record.fault(in: key) { throw fault }
        }
        // In Hugo's folder of settings, a file holds the key that it is named after.
        let key = String(Path.name(of: path).prefix { $0 != "." })
        return ["hugo", "config", "_config"].contains(key) ? record : record.placed(under: key)
    }
}
