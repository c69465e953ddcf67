#include "fingerprint.h"

#include "allocation.h"
#include "hash.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* A flame whose size an option is yet to mend cannot be written, and is known by its xforms. */
uint64_t fingerprint_of_flame(const cuflame_flame *flame)
{
    cuflame_flame *plain = copy_flame(flame);
    cuflame_flame_sampling(plain)->quality = 1;
    char *xml = cuflame_flame_to_xml(plain, NULL);
    uint64_t fingerprint = xml ? text_hash(xml) : cuflame_flame_fingerprint(flame);
    free(xml);
    cuflame_flame_free(plain);
    return fingerprint;
}

uint64_t fingerprint_of_pair(uint64_t first, uint64_t second)
{
    char text[40];
    snprintf(text, sizeof text, "%" PRIx64 " %" PRIx64, first, second);
    return text_hash(text);
}
