/* Numbers and letter case as in the C locale, on this thread alone. */
#pragma once

#include <locale.h>

/* Returns what to hand to c_locale_leave, or 0 for want of memory. */
static inline locale_t c_locale_enter(void)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain ? uselocale(plain) : plain;
}

static inline void c_locale_leave(locale_t before)
{
    freelocale(uselocale(before));
}
