import GlyphPlatform

/// Dispatch's pool of threads.
enum Workers {
    #if os(Linux)
    /// Dispatch watches its threads through /proc, and traps if that is not mounted, as in a chroot.
    static let areAvailable = access("/proc/self/stat", R_OK) == 0
    #else
    static let areAvailable = true
    #endif
}
