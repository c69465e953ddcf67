#include "sudden_end.h"

#include "cuflame.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The list only grows, so that a signal handler can walk it at any moment. */
typedef struct Leftover {
    struct Leftover *next;
    char path[];
} Leftover;

static _Atomic(Leftover *) leftovers;

void end_suddenly(int status)
{
    for (const Leftover *leftover = atomic_load(&leftovers); leftover; leftover = leftover->next)
        unlink(leftover->path);
    cuflame_files_abandon();
    _exit(status);
}

void end_out_of_memory(void)
{
    fputs("cuflame: out of memory\n", stderr);
    end_suddenly(EXIT_FAILURE);
}

void remove_at_sudden_end(const char *path)
{
    size_t size = strlen(path) + 1;
    Leftover *added = malloc(sizeof *added + size);
    if (!added)
        end_out_of_memory();
    memcpy(added->path, path, size);
    added->next = atomic_load(&leftovers);
    while (!atomic_compare_exchange_weak(&leftovers, &added->next, added))
        continue;
}
