/* Tells whether a file has changed. */
#include "stamp.h"

struct stat stamp_of(const char *path)
{
    struct stat stamp;
    return stat(path, &stamp) == 0 ? stamp : (struct stat){0};
}

bool is_same_stamp(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}
