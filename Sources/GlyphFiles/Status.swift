import GlyphPlatform

extension File {
    /// What all the names of one file have in common.
    package struct Identity: Hashable, Sendable {
        let device: dev_t
        let inode: ino_t
    }

    /// What the file system knows about a path.
    ///
    /// `FileManager`'s attributes do not follow links, cannot be had for a descriptor, and round off the time.
    package struct Status: Sendable {
        private var info = stat()

        /// `nil` if nothing can be reached at `path`.
        package init?(of path: String, followingLinks: Bool = true) {
            guard !path.utf8.contains(0) else { return nil }
            let result = followingLinks ? stat(path, &info) : lstat(path, &info)
            guard result == 0 else { return nil }
        }

        init?(descriptor: Int32) {
            guard fstat(descriptor, &info) == 0 else { return nil }
        }

        package var isRegularFile: Bool { info.st_mode & S_IFMT == S_IFREG }
        package var isFolder: Bool { info.st_mode & S_IFMT == S_IFDIR }
        var isLink: Bool { info.st_mode & S_IFMT == S_IFLNK }
        package var size: Int { Int(info.st_size) }
        /// What differs once the file has been written to or replaced.
        package var stamp: [Int] {
            #if canImport(Darwin)
            let time = info.st_mtimespec
            #else
            let time = info.st_mtim
            #endif
            return [time.tv_sec, time.tv_nsec, size, Int(truncatingIfNeeded: info.st_ino)]
        }

        var owner: uid_t { info.st_uid }
        var group: gid_t { info.st_gid }
        var permissions: mode_t { info.st_mode & 0o777 }

        package var identity: Identity { Identity(device: info.st_dev, inode: info.st_ino) }
    }
}
