/* How the library, which never prints, says what is no failure. */
#pragma once

#include "cuflame.h"

typedef struct {
    cuflame_listener hear; /* may be NULL */
    void *user;
} Listener;

__attribute__((format(printf, 3, 4))) void tell(Listener listener, cuflame_notice kind,
                                                const char *format, ...);
