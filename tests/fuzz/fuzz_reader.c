/* libFuzzer target: any bytes are read without a fault, and what was read can be written and
 * read again. */
#include "cuflame.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Most flames get a palette of 256 fractional colours, and writing and reading those takes far
 * longer than the input did. Odd, so that it meets both settings of ignore_unknown. */
enum { READ_BACK_EVERY = 9 };

static void check_reads_back(const cuflame_flame *flame)
{
    char *xml = cuflame_flame_to_xml(flame, NULL);
    cuflame_pack *pack = xml ? cuflame_pack_parse(xml, strlen(xml), NULL, NULL) : NULL;
    if (!pack || cuflame_pack_count(pack) != 1)
        abort();
    const cuflame_entry *entry = cuflame_pack_entry(pack, 0);
    const char *fault = entry->error;
    /* A known difference from JWildfire is still one in what we write. */
    for (int i = 0; !fault && i < entry->warning_count; i++)
        fault = strstr(entry->warnings[i], "JWildfire") ? NULL : entry->warnings[i];
    if (fault) {
        fprintf(stderr, "%s\n", fault);
        abort();
    }
    cuflame_pack_free(pack);
    free(xml);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const cuflame_read_options options = {.ignore_unknown = size % 2};
    cuflame_pack *pack = cuflame_pack_parse(bytes, size, &options, NULL);
    for (int i = 0; pack && i < cuflame_pack_count(pack); i++) {
        const cuflame_entry *entry = cuflame_pack_entry(pack, i);
        if (!entry->flame == !entry->error || !entry->name || !entry->dialect)
            abort();
        if (entry->flame && size % READ_BACK_EVERY == 0)
            check_reads_back(entry->flame);
    }
    cuflame_pack_free(pack);
    return 0;
}
