#include "base/hardware.h"

#include "base/cgroup.h"
#include "base/text.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static CgroupLimits own_limits(void)
{
    return cgroup_limits("/proc/self/cgroup", "/sys/fs/cgroup");
}

void hardware_processor(char *name, size_t size)
{
    if (!text_file_field("/proc/cpuinfo", "model name", name, size))
        snprintf(name, size, "CPU");
}

int hardware_cores(void)
{
    cpu_set_t allowed;
    int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    return (int)fmin(cores, ceil(own_limits().cores));
}

uint64_t hardware_memory(void)
{
    double installed = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    return (uint64_t)fmin(installed, own_limits().memory);
}

uint64_t hardware_memory_available(void)
{
    char kilobytes[32];
    double available = text_file_field("/proc/meminfo", "MemAvailable", kilobytes, sizeof kilobytes)
                           ? 1024 * (double)strtoull(kilobytes, NULL, 10)
                           : (double)hardware_memory();
    return (uint64_t)fmin(available, own_limits().memory_left);
}
