#include "base/cgroup.h"

#include "base/text.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

/* The number in this place of a field, counting from 0. NaN if the file is missing or says that
 * there is no limit, as "max" or -1; fmin passes over that. */
static double read_number(const char *group, const char *file, const char *key, int place)
{
    char path[2 * PATH_MAX], value[64];
    snprintf(path, sizeof path, "%s/%s", group, file);
    if (!text_file_field(path, key, value, sizeof value))
        return (double)NAN;
    const char *word = place == 0 ? value : strchrnul(value, ' ');
    long long number = strtoll(word, NULL, 10);
    return number > 0 ? (double)number : (double)NAN;
}

static void tighten_memory(CgroupLimits *limits, const char *group, const char *file,
                           const char *usage_key)
{
    double limit = read_number(group, file, "", 0);
    if (isnan(limit))
        return;
    double used = fmax(read_number(group, "memory.stat", usage_key, 0), 0);
    limits->memory = fmin(limits->memory, limit);
    limits->memory_left = fmin(limits->memory_left, fmax(limit - used, 0));
}

/* Only the files that the controllers have are tried, since each render asks several times. */
static void tighten(CgroupLimits *limits, const char *group, const char *controllers)
{
    if (!*controllers) {
        tighten_memory(limits, group, "memory.max", "anon ");
        limits->cores = fmin(limits->cores, read_number(group, "cpu.max", "", 0) /
                                                read_number(group, "cpu.max", "", 1));
    }
    if (strstr(controllers, "memory"))
        tighten_memory(limits, group, "memory.limit_in_bytes", "total_rss ");
    double quota =
        strstr(controllers, "cpu") ? read_number(group, "cpu.cfs_quota_us", "", 0) : (double)NAN;
    if (!isnan(quota))
        limits->cores = fmin(limits->cores, quota / read_number(group, "cpu.cfs_period_us", "", 0));
}

/* A line is "number:controllers:path". Version 2 names no controllers, and version 1 has a folder
 * for them. A container sees only the top of the path, so missing folders are no fault. */
static void follow_line(CgroupLimits *limits, char *line, const char *mount)
{
    strsep(&line, ":");
    const char *controllers = strsep(&line, ":");
    if (!line)
        return;
    char *path = strsep(&line, "\n");
    for (char *end = path + strlen(path); end; end = strrchr(path, '/')) {
        char group[PATH_MAX];
        *end = '\0';
        snprintf(group, sizeof group, "%s/%s%s", mount, controllers, path);
        tighten(limits, group, controllers);
    }
}

CgroupLimits cgroup_limits(const char *membership, const char *mount)
{
    CgroupLimits limits = {HUGE_VAL, HUGE_VAL, HUGE_VAL};
    FILE *file = fopen(membership, "re");
    if (!file)
        return limits;
    char line[PATH_MAX];
    while (fgets(line, sizeof line, file))
        follow_line(&limits, line, mount);
    fclose(file);
    return limits;
}
