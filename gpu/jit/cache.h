/* Compiled kernels on disk, in cuflame/kernels under the XDG cache folder.
 *
 * An entry holds its whole key and a checksum, and appears by a rename, so parallel runs and
 * damaged files can cost a compilation but never give a wrong kernel. For the same reason no
 * failure here is reported. */
#pragma once

#include <stddef.h>

typedef struct {
    char *bytes; /* NULL, or for the receiver to free */
    size_t size;
} Blob;

enum { CACHE_SIZE = 64 << 20 };

Blob cache_fetch(const char *key);

/* Then removes the entries that were used longest ago, until the rest fit into `limit` bytes. */
void cache_store(const char *key, Blob code, size_t limit);

/* A thread that may have to make an entry claims its key, so that no other thread of the process
 * makes it too. cache_claim waits for as long as another has the key. */
typedef struct CacheClaim {
    const char *key;
    struct CacheClaim *next;
} CacheClaim;

void cache_claim(CacheClaim *claim, const char *key);
void cache_release(CacheClaim *claim);
