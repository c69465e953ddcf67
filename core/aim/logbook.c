#include "aim/logbook.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

/* More than a look-ahead has waiting and under way. The oldest entry gives way, and at worst its
 * sortie is flown again. */
enum { ENTRIES = 96 };

static const long NANOSECONDS_BETWEEN_CHECKS = 50000000;

typedef struct {
    bool is_used;
    Sortie sortie;
    Findings *findings; /* NULL while they are under way */
} Entry;

struct Logbook {
    pthread_mutex_t lock;
    pthread_cond_t has_news;
    Entry entries[ENTRIES];
    int oldest;
};

Logbook *logbook_new(void)
{
    Logbook *logbook = malloc(sizeof *logbook);
    if (logbook)
        *logbook =
            (Logbook){.lock = PTHREAD_MUTEX_INITIALIZER, .has_news = PTHREAD_COND_INITIALIZER};
    return logbook;
}

void logbook_free(Logbook *logbook)
{
    if (!logbook)
        return;
    for (int i = 0; i < ENTRIES; i++)
        free(logbook->entries[i].findings);
    pthread_cond_destroy(&logbook->has_news);
    pthread_mutex_destroy(&logbook->lock);
    free(logbook);
}

/* This and the next two need the lock. */
static Entry *find(Logbook *logbook, Sortie sortie)
{
    for (Entry *entry = logbook->entries; entry < logbook->entries + ENTRIES; entry++)
        if (entry->is_used && entry->sortie.time == sortie.time &&
            entry->sortie.is_double == sortie.is_double)
            return entry;
    return NULL;
}

static void claim(Logbook *logbook, Sortie sortie)
{
    Entry *entry = &logbook->entries[logbook->oldest];
    logbook->oldest = (logbook->oldest + 1) % ENTRIES;
    free(entry->findings);
    *entry = (Entry){true, sortie, NULL};
}

static void wait_a_little(Logbook *logbook)
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += NANOSECONDS_BETWEEN_CHECKS;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    pthread_cond_timedwait(&logbook->has_news, &logbook->lock, &until);
}

bool logbook_consult(Logbook *logbook, Sortie sortie, const Patience *patience, Findings *findings,
                     bool *is_found, cuflame_error *error)
{
    while (patience_holds(patience, error)) {
        pthread_mutex_lock(&logbook->lock);
        const Entry *entry = find(logbook, sortie);
        *is_found = entry && entry->findings;
        if (!entry)
            claim(logbook, sortie);
        else if (entry->findings)
            *findings = *entry->findings;
        else
            wait_a_little(logbook);
        pthread_mutex_unlock(&logbook->lock);
        if (!entry || *is_found)
            return true;
    }
    return false;
}

void logbook_enter(Logbook *logbook, Sortie sortie, const Findings *findings)
{
    pthread_mutex_lock(&logbook->lock);
    Entry *entry = find(logbook, sortie);
    if (entry && !entry->findings) {
        entry->findings = findings ? malloc(sizeof *findings) : NULL;
        entry->is_used = entry->findings != NULL;
        if (entry->findings)
            *entry->findings = *findings;
    }
    pthread_cond_broadcast(&logbook->has_news);
    pthread_mutex_unlock(&logbook->lock);
}
