/* A file that appears under its name only when it is whole. */
#pragma once

#include "cuflame.h"

typedef struct Output Output;

Output *output_open(const char *path, cuflame_error *error);

/* Each is one system call or more: nothing is buffered. `output_write_at` fails on a pipe. */
bool output_write(Output *output, const void *bytes, size_t size, cuflame_error *error);
bool output_write_at(Output *output, uint64_t offset, const void *bytes, size_t size,
                     cuflame_error *error);

/* Leaves a hole, which reads as zeros once something is written after it. Fails on a pipe. */
bool output_skip(Output *output, uint64_t size, cuflame_error *error);

/* Sets an extended attribute, if it is a file and its disk takes those. */
void output_set_attribute(Output *output, const char *name, const char *value);

/* Waits until the bytes are on the disk, for a file that must outlast a power cut.
 * `output_commit` then waits for its name likewise. */
bool output_sync(Output *output, cuflame_error *error);

/* Changes the name that the file is to get. Fails for a stream. */
bool output_redirect(Output *output, const char *path, cuflame_error *error);

/* Closes the file and gives it its name. */
bool output_commit(Output *output, cuflame_error *error);

/* Removes a file that was not committed. Accepts NULL. */
void output_free(Output *output);
