// The program starts in C, as Swift's own `CommandLine` is empty where /proc is not mounted.

#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/// Defined in GlyphcastCommand.
int glyphcast_main(int count, char **arguments);

int main(int count, char **arguments) {
#ifdef __GLIBC__
    // Has the allocator reuse frame-sized blocks. By default each goes back to the kernel, and is faulted in anew.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
    mallopt(M_TOP_PAD, 4 << 20);
#endif
    return glyphcast_main(count, arguments);
}
