#include "base/hardware.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Copies what follows "key :" in one of the kernel's text files. */
static bool read_field(const char *path, const char *key, char *value, size_t size)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    char line[256];
    const char *colon = NULL;
    while (!colon && fgets(line, sizeof line, file))
        if (strncmp(line, key, strlen(key)) == 0)
            colon = strchr(line, ':');
    fclose(file);
    if (!colon)
        return false;
    const char *text = colon + 1 + strspn(colon + 1, " \t");
    snprintf(value, size, "%.*s", (int)strcspn(text, "\n"), text);
    return true;
}

void hardware_processor(char *name, size_t size)
{
    if (!read_field("/proc/cpuinfo", "model name", name, size))
        snprintf(name, size, "CPU");
}

uint64_t hardware_memory(void)
{
    return (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
}

uint64_t hardware_memory_available(void)
{
    char kilobytes[32];
    if (!read_field("/proc/meminfo", "MemAvailable", kilobytes, sizeof kilobytes))
        return hardware_memory();
    return 1024 * strtoull(kilobytes, NULL, 10);
}
