#include "state_file.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char SIGNATURE[] = "\211cuflame state\r\n";
enum { SIGNATURE_SIZE = sizeof SIGNATURE - 1 };

static bool peek_at_pipe(int descriptor, char *start)
{
    int copy[2];
    if (pipe2(copy, O_CLOEXEC) != 0)
        return false;
    bool seen =
        tee(descriptor, copy[1], SIGNATURE_SIZE, 0) > 0 && read(copy[0], start, SIGNATURE_SIZE) > 0;
    close(copy[0]);
    close(copy[1]);
    return seen;
}

/* A named pipe is not opened, for that would take its reader's place. */
static bool peek(const char *path, char *start)
{
    if (strcmp(path, "-") == 0)
        return pread(STDIN_FILENO, start, SIGNATURE_SIZE, 0) > 0 ||
               peek_at_pipe(STDIN_FILENO, start);
    struct stat facts;
    int descriptor =
        stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor < 0)
        return false;
    bool seen = pread(descriptor, start, SIGNATURE_SIZE, 0) > 0;
    close(descriptor);
    return seen;
}

/* Half of it will do: no flame file comes near that. */
static bool resembles_signature(const char *start)
{
    int alike = 0;
    for (int i = 0; i < SIGNATURE_SIZE; i++)
        alike += start[i] == SIGNATURE[i];
    return alike >= SIGNATURE_SIZE / 2;
}

bool state_file_recognise(const char *path)
{
    char start[SIGNATURE_SIZE] = {0};
    return fnmatch("*.state", path, 0) == 0 || (peek(path, start) && resembles_signature(start));
}

cuflame_state *state_file_open(const char *path, cuflame_error *error)
{
    return cuflame_state_open(strcmp(path, "-") == 0 ? "/dev/stdin" : path, error);
}
