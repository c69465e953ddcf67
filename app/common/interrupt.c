#include "interrupt.h"

#include "message.h"

#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

/* `timeout` and job schedulers send one signal several times, which must not cut a save short. */
enum { PATIENCE_SECONDS = 2 };

static atomic_long first_signal_time;

static void end_program(int number)
{
    (void)number;
    _exit(EXIT_INTERRUPTED);
}

static void note_request(int number)
{
    long now = time(NULL), first = 0;
    if (!atomic_compare_exchange_strong(&first_signal_time, &first, now) && number == SIGINT &&
        now - first >= PATIENCE_SECONDS)
        _exit(EXIT_INTERRUPTED);
}

static void handle_with(void (*handler)(int number))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* Under nohup a hang-up stays ignored. */
    struct sigaction before;
    if (sigaction(SIGHUP, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
}

void interrupts_end_program(void)
{
    handle_with(end_program);
}

void interrupts_catch(void)
{
    handle_with(note_request);
}

bool interrupted(void)
{
    return atomic_load(&first_signal_time) != 0;
}
