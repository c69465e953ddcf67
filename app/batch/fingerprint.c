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

uint64_t fingerprint_of_changes(const Amendments *amendments, const Variant *variant)
{
    uint64_t fingerprint = 0;
    for (int i = 0; i < amendments->count; i++)
        fingerprint = fingerprint_of_pair(fingerprint, text_hash(amendments->items[i].text));
    if (!variant->among)
        return fingerprint;
    char *values = variant_in_full(variant);
    fingerprint = fingerprint_of_pair(fingerprint, text_hash(values));
    free(values);
    return fingerprint;
}

uint64_t fingerprint_after(uint64_t flame, uint64_t changes)
{
    return changes ? fingerprint_of_pair(flame, changes) : flame;
}
