#include "jit/cache.h"

#include "base/output.h"
#include "base/paths.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

/* An entry is this, the key, and the code. */
typedef struct {
    uint64_t key_size, code_size, code_checksum;
} Head;

typedef struct {
    char name[NAME_MAX + 1];
    struct timespec used;
    size_t size;
} Entry;

static uint64_t checksum(const char *bytes, size_t size)
{
    return (uint64_t)crc32_z(0, (const Bytef *)bytes, size) << 32 |
           adler32_z(1, (const Bytef *)bytes, size);
}

static bool fits(int length)
{
    return length > 0 && length < PATH_MAX;
}

static bool find_folder(char folder[PATH_MAX])
{
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (cache && cache[0] == '/')
        return fits(snprintf(folder, PATH_MAX, "%s/cuflame/kernels", cache));
    return home && home[0] == '/' &&
           fits(snprintf(folder, PATH_MAX, "%s/.cache/cuflame/kernels", home));
}

static bool find_entry(const char *key, char folder[PATH_MAX], char path[PATH_MAX])
{
    return find_folder(folder) && fits(snprintf(path, PATH_MAX, "%s/%016llx", folder,
                                                (unsigned long long)checksum(key, strlen(key))));
}

static Blob read_entry(FILE *file, const char *key)
{
    Head head;
    if (fread(&head, sizeof head, 1, file) != 1 || head.key_size != strlen(key) ||
        head.code_size == 0 || head.code_size > CACHE_SIZE)
        return (Blob){0};
    char *bytes = malloc(head.key_size + head.code_size);
    if (bytes && fread(bytes, head.key_size, 1, file) == 1 &&
        memcmp(bytes, key, head.key_size) == 0 && fread(bytes, head.code_size, 1, file) == 1 &&
        checksum(bytes, head.code_size) == head.code_checksum)
        return (Blob){bytes, head.code_size};
    free(bytes);
    return (Blob){0};
}

Blob cache_fetch(const char *key)
{
    char folder[PATH_MAX], path[PATH_MAX];
    FILE *file = find_entry(key, folder, path) ? fopen(path, "rbe") : NULL;
    if (!file)
        return (Blob){0};
    Blob code = read_entry(file, key);
    futimens(fileno(file), NULL); /* the time of modification is that of the last use */
    fclose(file);
    return code;
}

static void write_entry(const char *path, const char *key, Blob code)
{
    Head head = {strlen(key), code.size, checksum(code.bytes, code.size)};
    Output *output = output_open(path, NULL);
    if (output && output_write(output, &head, sizeof head, NULL) &&
        output_write(output, key, head.key_size, NULL) &&
        output_write(output, code.bytes, code.size, NULL))
        output_commit(output, NULL);
    output_free(output);
}

static int latest_first(const void *a, const void *b)
{
    struct timespec x = ((const Entry *)a)->used, y = ((const Entry *)b)->used;
    return x.tv_sec != y.tv_sec ? (x.tv_sec < y.tv_sec) - (x.tv_sec > y.tv_sec)
                                : (x.tv_nsec < y.tv_nsec) - (x.tv_nsec > y.tv_nsec);
}

static Entry *list_entries(DIR *folder, size_t *count)
{
    Entry *entries = NULL;
    *count = 0;
    for (const struct dirent *item; (item = readdir(folder));) {
        struct stat status;
        if (fstatat(dirfd(folder), item->d_name, &status, 0) != 0 || !S_ISREG(status.st_mode))
            continue;
        Entry *more = realloc(entries, (*count + 1) * sizeof *entries);
        if (!more)
            break;
        entries = more;
        entries[*count] = (Entry){.used = status.st_mtim, .size = (size_t)status.st_size};
        snprintf(entries[(*count)++].name, NAME_MAX + 1, "%s", item->d_name);
    }
    return entries;
}

/* This also clears away, in time, what a killed process left half written. */
static void trim(const char *path, size_t limit)
{
    DIR *folder = opendir(path);
    if (!folder)
        return;
    size_t count, total = 0;
    Entry *entries = list_entries(folder, &count);
    if (entries)
        qsort(entries, count, sizeof *entries, latest_first);
    for (size_t i = 0; entries && i < count; i++) {
        total += entries[i].size;
        if (total > limit)
            unlinkat(dirfd(folder), entries[i].name, 0);
    }
    free(entries);
    closedir(folder);
}

void cache_store(const char *key, Blob code, size_t limit)
{
    char folder[PATH_MAX], path[PATH_MAX];
    /* The folders are private, since what they hold is run. */
    if (!find_entry(key, folder, path) || make_folders(path, 0700) != 0)
        return;
    write_entry(path, key, code);
    trim(folder, limit);
}

static pthread_mutex_t claims_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t claim_released = PTHREAD_COND_INITIALIZER;
static CacheClaim *claims;

static bool is_claimed(const char *key)
{
    const CacheClaim *claim = claims;
    while (claim && strcmp(claim->key, key) != 0)
        claim = claim->next;
    return claim != NULL;
}

void cache_claim(CacheClaim *claim, const char *key)
{
    pthread_mutex_lock(&claims_lock);
    while (is_claimed(key))
        pthread_cond_wait(&claim_released, &claims_lock);
    *claim = (CacheClaim){key, claims};
    claims = claim;
    pthread_mutex_unlock(&claims_lock);
}

void cache_release(CacheClaim *claim)
{
    pthread_mutex_lock(&claims_lock);
    CacheClaim **link = &claims;
    while (*link != claim)
        link = &(*link)->next;
    *link = claim->next;
    pthread_cond_broadcast(&claim_released);
    pthread_mutex_unlock(&claims_lock);
}
