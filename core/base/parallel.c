#include "base/parallel.h"

#include "base/hardware.h"

#include <pthread.h>
#include <stdatomic.h>

enum { MAX_THREADS = 1024 };

typedef struct {
    ParallelTask run;
    void *context;
    size_t count;
    atomic_size_t next_task;
    atomic_int next_worker;
} Queue;

static void *work(void *argument)
{
    Queue *queue = argument;
    int worker = atomic_fetch_add(&queue->next_worker, 1);
    for (size_t task; (task = atomic_fetch_add(&queue->next_task, 1)) < queue->count;)
        queue->run(queue->context, task, worker);
    return NULL;
}

void parallel_for(int threads, size_t count, ParallelTask run, void *context)
{
    Queue queue = {.run = run, .context = context, .count = count};
    pthread_t others[MAX_THREADS];
    int started = 0;
    while (started + 1 < threads && started + 1 < MAX_THREADS && (size_t)started + 1 < count &&
           pthread_create(&others[started], NULL, work, &queue) == 0)
        started++;
    work(&queue);
    for (int i = 0; i < started; i++)
        pthread_join(others[i], NULL);
}

int parallel_threads(int wanted)
{
    int threads = wanted > 0 ? wanted : hardware_cores();
    return threads < MAX_THREADS ? threads : MAX_THREADS;
}
