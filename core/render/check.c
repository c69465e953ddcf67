/* Finds what would fail a render, short of opening a device. */
#include "render/subject.h"

bool cuflame_flame_check(const cuflame_flame *flame, cuflame_error *error)
{
    static const HistogramShape ONE_BIN = {{1, 1, 0}, 1, .supersample = 1};
    Subject subject;
    Compiled compiled = {0};
    bool is_sound = subject_open(&subject, &(Request){.flame = flame}, error) &&
                    subject_compile(&subject, ONE_BIN, &compiled, error);
    compiled_release(&compiled);
    subject_release(&subject);
    return is_sound;
}
