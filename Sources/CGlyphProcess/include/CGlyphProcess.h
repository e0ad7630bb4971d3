#pragma once
#include <sys/types.h>

/// Starts a program from the `PATH`. On Linux it is killed if the calling thread ends, however that comes about.
///
/// `descriptors` become its descriptors 0 to 3. Returns 0, or the number of an error.
int glyph_start_program(char *_Nullable const *_Nonnull words, const int *_Nonnull descriptors, pid_t *_Nonnull process);
