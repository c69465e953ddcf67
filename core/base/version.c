#include "cuflame.h"

const char *cuflame_version(void)
{
    return CUFLAME_VERSION;
}
