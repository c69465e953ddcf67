/* What the rest of the library may know of a choice among devices. */
#pragma once

#include "device/device.h"

/* The device that is tried first now; NULL if there is none. It lasts as long as the choice. */
Device *choice_first_device(const cuflame_device_choice *choice);

/* As cuflame_device_choice_new was given them. */
int choice_threads(const cuflame_device_choice *choice);
