// Stands in for the four functions that would tie the program to glibc 2.35 or 2.36. Only scripts/build links it.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>

void arc4random_buf(void *buffer, size_t count) {
    for (char *rest = buffer; count > 0;) {
        ssize_t filled = getrandom(rest, count, 0);
        if (filled < 0 && errno != EINTR) abort();
        if (filled < 0) continue;
        rest += filled;
        count -= (size_t)filled;
    }
}

uint32_t arc4random(void) {
    uint32_t number;
    arc4random_buf(&number, sizeof number);
    return number;
}

// The squares of floats cannot overflow a double.
float hypotf(float x, float y) { return isinf(x) || isinf(y) ? INFINITY : (float)sqrt((double)x * x + (double)y * y); }

#if __GLIBC_PREREQ(2, 35)
struct search {
    ElfW(Addr) address;
    struct dl_find_object *result;
};

static int look_in_object(struct dl_phdr_info *object, size_t size, void *context) {
    (void)size;
    struct search *search = context;
    int holds_address = 0;
    ElfW(Addr) frames = 0;
    for (int index = 0; index < object->dlpi_phnum; index++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[index];
        ElfW(Addr) start = object->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && search->address - start < segment->p_memsz) holds_address = 1;
        if (segment->p_type == PT_GNU_EH_FRAME) frames = start;
    }
    if (holds_address) *search->result = (struct dl_find_object){.dlfo_eh_frame = (void *)frames};
    return holds_address;
}

// libgcc asks this for the tables with which it unwinds a C++ exception, and reads nothing else of the answer.
int _dl_find_object(void *address, struct dl_find_object *result) {
    struct search search = {(ElfW(Addr))address, result};
    return dl_iterate_phdr(look_in_object, &search) ? 0 : -1;
}
#endif
