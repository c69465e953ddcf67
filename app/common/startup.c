#include "startup.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

/* If one of the three were closed, a picture would get its descriptor, and the messages with it. */
static void reserve_standard_streams(void)
{
    int descriptor;
    do
        descriptor = open("/dev/null", O_RDONLY);
    while (descriptor >= 0 && descriptor <= STDERR_FILENO);
    if (descriptor >= 0)
        close(descriptor);
}

void program_start(void)
{
    reserve_standard_streams();
    /* stdio forgets why a write failed, so a page of text is to reach flush_results unwritten. */
    static char results[1 << 16];
    setvbuf(stdout, results, isatty(STDOUT_FILENO) ? _IOLBF : _IOFBF, sizeof results);
    /* A closed pipe and a limit on file size become errors that can be reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}
