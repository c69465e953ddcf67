/* Tests that run once on the CPU and once on a GPU, where they skip if there is none. */
#pragma once

#include "cuflame.h"
#include "support/check.h"

typedef void DeviceTest(cuflame_device *device);

void run_on_device(const char *name, DeviceTest *test);

#define DEVICE_TEST(name)            \
    static DeviceTest name;          \
    TEST(name##_on_cpu)              \
    {                                \
        run_on_device("cpu", name);  \
    }                                \
    TEST(name##_on_cuda)             \
    {                                \
        run_on_device("cuda", name); \
    }                                \
    static void name(cuflame_device *device)

#define ON_EACH_DEVICE(name) cmocka_unit_test(name##_on_cpu), cmocka_unit_test(name##_on_cuda)
