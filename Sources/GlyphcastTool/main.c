// The program starts in C, as Swift's own `CommandLine` is empty where /proc is not mounted.

#define _DEFAULT_SOURCE
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/// Defined in GlyphcastCommand.
int glyphcast_main(int count, char **arguments);

#if defined(GLYPHCAST_RELEASE) && defined(__linux__)
// This takes the place of the runtime's function for `CommandLine`, whose start-up reads all of /proc/self/maps.
__attribute__((weak)) char **_swift_stdlib_getUnsafeArgvArgc(int *count) {
    static char *none[] = {NULL};
    *count = 0;
    return none;
}

// Swift keeps what it has looked up all over the zeroed data. One call maps those pages sooner than a fault for each.
static void map_zeroed_data(void) {
#ifdef MADV_POPULATE_WRITE
    extern char __bss_start[], _end[];
    char *page = __bss_start - (size_t)__bss_start % (size_t)getpagesize();
    madvise(page, (size_t)(_end - page), MADV_POPULATE_WRITE);
#endif
}
#else
static void map_zeroed_data(void) {}
#endif

int main(int count, char **arguments) {
#ifdef __GLIBC__
    // Has the allocator reuse frame-sized blocks. By default each goes back to the kernel, and is faulted in anew.
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
    mallopt(M_TOP_PAD, 4 << 20);
#endif
    map_zeroed_data();
    return glyphcast_main(count, arguments);
}
