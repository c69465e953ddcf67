/* Tries one device after another. */
#include "device/choice.h"

#include "base/error.h"
#include "device/listener.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    char name[32];
    cuflame_device *device; /* NULL until it is needed */
    bool has_given_way, has_failed;
} Candidate;

enum { MAX_CANDIDATES = 17 };

struct cuflame_device_choice {
    Candidate candidates[MAX_CANDIDATES]; /* in the order in which they are tried */
    int count;
    int threads;
    bool has_device;
    cuflame_error failure; /* why it has none; or why "auto" took the CPU, until that is said */
    Listener listener;
};

static bool candidate_open(Candidate *candidate, int threads, cuflame_error *error)
{
    if (!candidate->device)
        candidate->device = cuflame_device_open(candidate->name, threads, error);
    return candidate->device != NULL;
}

static void add_candidate(cuflame_device_choice *choice, const char *name)
{
    Candidate *candidate = &choice->candidates[choice->count++];
    snprintf(candidate->name, sizeof candidate->name, "%s", name);
}

/* Someone without NVIDIA's driver need not hear of that on every run, unless they expect a GPU. */
static bool is_news(const cuflame_error *why_no_gpu)
{
    return strstr(why_no_gpu->message, "no GPU: ") != why_no_gpu->message ||
           access("/dev/nvidiactl", F_OK) == 0 || getenv("CUDA_VISIBLE_DEVICES");
}

/* The GPUs in their order, and then the CPU. */
static void find_candidates(cuflame_device_choice *choice)
{
    cuflame_device_info devices[MAX_CANDIDATES];
    cuflame_error why_no_gpu = {0};
    int count = cuflame_device_list(devices, MAX_CANDIDATES, &why_no_gpu);
    for (int i = 1; i < count && i < MAX_CANDIDATES; i++)
        add_candidate(choice, devices[i].name);
    add_candidate(choice, "cpu");
    if (count == 1 && is_news(&why_no_gpu))
        choice->failure = why_no_gpu;
}

cuflame_device_choice *cuflame_device_choice_new(const char *name, int threads)
{
    cuflame_device_choice *choice = calloc(1, sizeof *choice);
    if (!choice)
        return NULL;
    choice->threads = threads;
    if (!name || strcmp(name, "auto") == 0)
        find_candidates(choice);
    else
        add_candidate(choice, name);
    for (int i = 0; i < choice->count && !choice->has_device; i++)
        choice->has_device = candidate_open(&choice->candidates[i], threads, &choice->failure);
    return choice;
}

void cuflame_device_choice_free(cuflame_device_choice *choice)
{
    for (int i = 0; choice && i < choice->count; i++)
        cuflame_device_free(choice->candidates[i].device);
    free(choice);
}

void cuflame_device_choice_set_listener(cuflame_device_choice *choice, cuflame_listener listener,
                                        void *user)
{
    choice->listener = (Listener){listener, user};
}

static bool check_choice(const cuflame_device_choice *choice, cuflame_error *error)
{
    if (!choice)
        return fail(error, CUFLAME_BAD_INPUT, "there is no device choice");
    return choice->has_device || fail(error, choice->failure.status, "%s", choice->failure.message);
}

Device *choice_first_device(const cuflame_device_choice *choice)
{
    for (int i = 0; choice && i < choice->count; i++)
        if (choice->candidates[i].device && !choice->candidates[i].has_failed)
            return choice->candidates[i].device;
    return NULL;
}

int choice_threads(const cuflame_device_choice *choice)
{
    return choice->threads;
}

const cuflame_device_info *cuflame_device_choice_describe(const cuflame_device_choice *choice,
                                                          cuflame_error *error)
{
    if (!check_choice(choice, error))
        return NULL;
    const Device *device = choice_first_device(choice);
    if (!device)
        fail(error, CUFLAME_DEVICE_FAILED, "no device is left");
    return device ? cuflame_device_describe(device) : NULL;
}

/* A GPU that is short of memory may have enough for the next picture. One that has failed is of no
 * more use, since the driver repeats the error for as long as the process lives. */
static void give_way(Listener listener, Candidate *candidate, const Candidate *next,
                     const cuflame_error *cause)
{
    candidate->has_failed = cause->status == CUFLAME_DEVICE_FAILED;
    if (candidate->has_failed || !candidate->has_given_way)
        tell(listener, CUFLAME_NOTICE_FALLBACK, "using %s in place of %s: %s",
             strcmp(next->name, "cpu") ? next->name : "the CPU", candidate->name, cause->message);
    candidate->has_given_way = true;
}

/* The last never counts as failed. */
static Candidate *unfailed_from(Candidate *candidate)
{
    while (candidate->has_failed)
        candidate++;
    return candidate;
}

bool cuflame_device_choice_use(cuflame_device_choice *choice, cuflame_device_work work, void *user,
                               cuflame_error *error)
{
    if (!check_choice(choice, error))
        return false;
    if (choice->failure.status != CUFLAME_OK)
        tell(choice->listener, CUFLAME_NOTICE_NO_GPU, "using the CPU: %s", choice->failure.message);
    choice->failure.status = CUFLAME_OK;

    const Candidate *last = &choice->candidates[choice->count - 1];
    for (Candidate *candidate = unfailed_from(choice->candidates);;) {
        cuflame_error cause = {CUFLAME_CANCELLED, "cancelled"};
        if (candidate_open(candidate, choice->threads, &cause) &&
            work(user, candidate->device, &cause))
            return true;
        bool is_at_fault =
            cause.status == CUFLAME_DEVICE_FAILED || cause.status == CUFLAME_OUT_OF_MEMORY;
        if (candidate == last || !is_at_fault)
            return fail(error, cause.status, "%s", cause.message);
        Candidate *next = unfailed_from(candidate + 1);
        give_way(choice->listener, candidate, next, &cause);
        candidate = next;
    }
}
