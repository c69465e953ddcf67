#include "support/each_device.h"

#include <string.h>

void run_on_device(const char *name, DeviceTest *test)
{
    cuflame_error error = {0};
    if (strcmp(name, "cpu") != 0 && cuflame_device_list(NULL, 0, &error) < 2) {
        print_message("skipped: %s\n", error.message);
        skip();
    }
    cuflame_device *device = cuflame_device_open(name, 2, &error);
    if (!device)
        fail_msg("%s", error.message);
    test(device);
    cuflame_device_free(device);
}
