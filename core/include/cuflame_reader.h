/* What a pack knows beside its flames. */
#ifndef CUFLAME_READER_H
#define CUFLAME_READER_H

#include "cuflame.h"

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/* cuflame_pack_read and cuflame_pack_parse also take a PNG that cuflame or flam3 wrote, and find
 * the flame in it. If cuflame wrote it, this gives the seed of that render and returns true. */
bool cuflame_pack_seed(const cuflame_pack *pack, uint64_t *seed);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
