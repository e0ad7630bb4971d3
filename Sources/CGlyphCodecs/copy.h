#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/// Gives `*target` a copy of some bytes, for `free` to release.
static inline void copy_bytes(const uint8_t *bytes, size_t size, uint8_t **target, size_t *target_size) {
    *target = malloc(size);
    if (*target == NULL) return;
    memcpy(*target, bytes, size);
    *target_size = size;
}
