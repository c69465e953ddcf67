/* The limits that a container or a cluster's scheduler sets through Linux control groups. */
#pragma once

#include <math.h>

/* Each is the tightest of a process's group and those above it, and infinite if there is none. */
typedef struct {
    double memory;      /* bytes */
    double memory_left; /* counting cached files as free */
    double cores;
} CgroupLimits;

/* `membership` is a file like /proc/self/cgroup, and `mount` a folder like /sys/fs/cgroup. Both
 * versions of control groups are read. */
CgroupLimits cgroup_limits(const char *membership, const char *mount);
