/* Spreads numbered tasks over threads. */
#pragma once

#include <stddef.h>

/* `worker` is below the thread count, and no two tasks with the same one run at once. */
typedef void (*ParallelTask)(void *context, size_t task, int worker);

/* Runs tasks 0 to count - 1 on up to `threads` threads, the caller's among them, and returns
 * when all are done. If a thread cannot be started the others do its share. */
void parallel_for(int threads, size_t count, ParallelTask run, void *context);

/* `wanted` if it is positive, else the number of cores that this process may use. */
int parallel_threads(int wanted);
