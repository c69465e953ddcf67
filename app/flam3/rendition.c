#include "rendition.h"

#include "allocation.h"

char *rendition_path(const Settings *settings, int number)
{
    return settings->out ? format_text("%s", settings->out)
                         : format_text("%s%05d.%s", settings->prefix, number, settings->format);
}
