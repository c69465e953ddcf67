/* The layout of a state file, which docs/state-format.md describes. It must never change within
 * a version. Numbers are little-endian. */
#pragma once

#include "base/state_magic.h"

#include <stddef.h>
#include <stdint.h>
#include <zlib.h>

/* A state is written in the oldest version that holds it. */
enum {
    STATE_VERSION_OF_SUMS = 1,
    STATE_VERSION_OF_SOLID = 2,
    STATE_VERSION_OF_AIMED = 3,
    STATE_VERSION = 3
};

/* The version's StoredShadows or StoredAimed, the seeds, the flame and a checksum follow it. */
typedef struct {
    char magic[STATE_MAGIC_SIZE];
    uint32_t version;
    uint32_t flame_size;
    uint32_t seed_count;
    uint32_t margin;
    uint32_t columns, rows;
    uint64_t hit;
    uint64_t samples, escapes;
} StoredHead;

typedef struct {
    uint64_t seed, jobs;
} StoredSeed;

typedef struct {
    uint32_t count, side;
    uint32_t bounds[8][2][2]; /* the bits of ShadowFrames' floats */
} StoredShadows;

typedef struct {
    uint64_t samples;
    uint64_t worth; /* the bits of a double */
} StoredAimed;

_Static_assert(sizeof(StoredHead) == 64 && sizeof(StoredAimed) == 16 && sizeof(StoredSeed) == 16 &&
                   sizeof(StoredShadows) == 136,
               "they have no padding");

/* A row is its size, its code and its checksum. */
enum { WORD_SIZE = sizeof(uint32_t), ROW_FRAME_SIZE = 2 * WORD_SIZE };

/* It covers the row's place too, so that a row from elsewhere is not taken for this one. */
static inline uint32_t row_checksum(uint32_t head_checksum, uint32_t row, const uint8_t *code,
                                    size_t size)
{
    return (uint32_t)crc32_z(head_checksum ^ row, code, size);
}
