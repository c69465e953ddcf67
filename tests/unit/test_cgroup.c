/* The limits of control groups, read from a folder that stands in for the kernel's. */
#include "base/cgroup.h"
#include "cuflame.h"
#include "support/check.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char folder[64];

static int make_folder(__attribute__((unused)) void **state)
{
    snprintf(folder, sizeof folder, "/tmp/cuflame-cgroup-XXXXXX");
    return mkdtemp(folder) ? 0 : -1;
}

static int remove_entry(const char *path, __attribute__((unused)) const struct stat *status,
                        __attribute__((unused)) int type, __attribute__((unused)) struct FTW *walk)
{
    return remove(path);
}

static int remove_folder(__attribute__((unused)) void **state)
{
    return nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void put(const char *name, const char *text)
{
    char path[256];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    assert_true(cuflame_file_save(path, text, strlen(text), NULL));
}

static CgroupLimits limits_as_member(const char *lines)
{
    char path[256];
    put("membership", lines);
    snprintf(path, sizeof path, "%s/membership", folder);
    return cgroup_limits(path, folder);
}

TEST(the_tightest_of_a_group_and_those_above_it_counts)
{
    put("job/memory.max", "4000\n");
    put("job/memory.stat", "anon_thp 7\nanon 1500\nfile 2000\n");
    put("job/cpu.max", "max 100000\n");
    put("job/step/memory.max", "max\n");
    put("job/step/cpu.max", "250000 100000\n");
    CgroupLimits limits = limits_as_member("0::/job/step\n");
    assert_near(limits.memory, 4000, 0);
    assert_near(limits.memory_left, 2500, 0);
    assert_near(limits.cores, 2.5, 0);
}

TEST(a_container_sees_only_the_top_of_its_path_in_version_1)
{
    put("memory/memory.limit_in_bytes", "8000\n");
    put("cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
    put("cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    CgroupLimits limits = limits_as_member("4:memory:/docker/1\n2:cpu,cpuacct:/docker/1\n0::/\n");
    assert_near(limits.memory, 8000, 0);
    assert_near(limits.memory_left, 8000, 0);
    assert_near(limits.cores, 0.5, 0);
}

TEST(without_limits_all_are_infinite)
{
    put("cpu/cpu.cfs_quota_us", "-1\n");
    put("cpu/cpu.cfs_period_us", "100000\n");
    CgroupLimits limits = limits_as_member("1:cpu:/\nnonsense\n\n0::/gone\n");
    assert_true(isinf(limits.memory) && isinf(limits.memory_left) && isinf(limits.cores));
    assert_true(isinf(cgroup_limits("/no/such/file", folder).memory));
}

#define IN_A_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(the_tightest_of_a_group_and_those_above_it_counts),
        IN_A_FOLDER(a_container_sees_only_the_top_of_its_path_in_version_1),
        IN_A_FOLDER(without_limits_all_are_infinite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
