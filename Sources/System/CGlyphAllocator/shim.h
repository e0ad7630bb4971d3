#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/// Has the allocator reuse frame-sized blocks. By default each goes back to the kernel, and is faulted in anew.
static inline void glyph_keep_freed_memory(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
    mallopt(M_TOP_PAD, 4 << 20);
#endif
}
