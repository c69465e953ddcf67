#include "interrupt.h"

#include "clock.h"
#include "message.h"
#include "sudden_end.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

/* `timeout` and job schedulers send one signal several times, which must not cut a save short. */
static const double PATIENCE_SECONDS = 0.5;

enum { SECONDS_FOR_A_READER = 3 };

static _Atomic double first_signal_time;
static atomic_bool awaits_reader;

static void end_program(int number)
{
    (void)number;
    end_suddenly(EXIT_INTERRUPTED);
}

static void note_request(int number)
{
    double now = seconds_now(), first = 0;
    bool is_first = atomic_compare_exchange_strong(&first_signal_time, &first, now);
    if (is_first && awaits_reader)
        alarm(SECONDS_FOR_A_READER);
    if (!is_first && number == SIGINT && now - first >= PATIENCE_SECONDS)
        end_suddenly(EXIT_INTERRUPTED);
}

static void give_up_on_reader(int number)
{
    if (awaits_reader)
        end_program(number);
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
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = give_up_on_reader, .sa_flags = SA_RESTART},
              NULL);
    handle_with(note_request);
}

void interrupts_await_reader(bool is_waiting)
{
    awaits_reader = is_waiting;
    if (interrupted())
        alarm(is_waiting ? SECONDS_FOR_A_READER : 0);
}

bool interrupted(void)
{
    return atomic_load(&first_signal_time) != 0;
}
