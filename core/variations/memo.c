#include "variations/memo.h"

#include "base/array.h"

#include <pthread.h>

enum { MEMOS = 64 };

typedef struct {
    Grower grow;
    void *settings;
    Table figure;
} Memo;

static Memo memos[MEMOS]; /* the last one used comes first */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void forget(Memo *memo)
{
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it loses track of the memos across memmove */
    free(memo->settings);
    free(memo->figure.numbers);
    memo->settings = NULL;
    memo->figure = (Table){0};
}

__attribute__((destructor)) static void forget_all(void)
{
    if (pthread_mutex_trylock(&lock) != 0)
        return;
    for (int i = 0; i < MEMOS; i++)
        forget(&memos[i]);
    pthread_mutex_unlock(&lock);
}

/* Together they hold no more than one flame's tables may. */
static void trim(void)
{
    size_t count = 0;
    for (int i = 0; i < MEMOS; i++) {
        count += memos[i].figure.count;
        if (count > LIMIT_RESOURCE_NUMBERS)
            forget(&memos[i]);
    }
}

static bool holds(const Memo *memo, Grower grow, const void *settings, size_t size)
{
    return memo->grow == grow && memo->settings && memcmp(memo->settings, settings, size) == 0;
}

void table_add_grown(Table *table, Grower grow, const void *settings, size_t size)
{
    pthread_mutex_lock(&lock);
    int at = 0;
    while (at < MEMOS - 1 && !holds(&memos[at], grow, settings, size))
        at++;
    if (!holds(&memos[at], grow, settings, size)) {
        forget(&memos[at]);
        memos[at] = (Memo){.grow = grow, .settings = array_copy(settings, 1, size)};
        grow(settings, &memos[at].figure);
    }
    Memo memo = memos[at];
    memmove(memos + 1, memos, (size_t)at * sizeof *memos);
    memos[0] = memo;

    for (size_t i = 0; i < memo.figure.count; i++)
        table_add(table, (double)memo.figure.numbers[i]);
    /* A fault may be for want of memory, which passes. */
    if (*memo.figure.fault) {
        table_fail(table, "%s", memo.figure.fault);
        forget(&memos[0]);
    }
    trim();
    pthread_mutex_unlock(&lock);
}
