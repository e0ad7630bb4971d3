// posix_spawn cannot tie a child's life to its parent's, and Swift can call neither fork nor vfork.
#define _GNU_SOURCE
#include "CGlyphProcess.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { descriptor_count = 4 };

/// Returns only if it fails.
static void become_program(char *const *words, const int *descriptors, [[maybe_unused]] pid_t parent) {
#ifdef __linux__
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent) return;
#endif
    // A descriptor may stand in the place that another is to take, so all are moved out of the way first.
    int copies[descriptor_count];
    for (int index = 0; index < descriptor_count; index++) {
        copies[index] = fcntl(descriptors[index], F_DUPFD_CLOEXEC, descriptor_count);
    }
    for (int index = 0; index < descriptor_count; index++) {
        if (dup2(copies[index], index) < 0) return;
    }
    execvp(words[0], words);
}

int glyph_start_program(char *const *words, const int *descriptors, pid_t *process) {
    const pid_t parent = getpid();
    // The child shares this memory, and this thread waits, until the program has started or the child has ended.
    volatile int failure = 0;
    const pid_t child = vfork();
    if (child == 0) {
        become_program(words, descriptors, parent);
        failure = errno;
        _exit(127);
    }
    if (child < 0) return errno;
    if (failure != 0) waitpid(child, 0, 0);
    *process = child;
    return failure;
}
