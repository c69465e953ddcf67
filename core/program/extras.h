/* The constants that only JWildfire's step has. Only for those who have `real` as double. */
#pragma once

#include "kernel/xform_extras.h"
#include "program/hit_tables.h"

/* Each also puts right what JWildfire has otherwise in the plain constants. */
CameraExtras extras_of_camera(const Flame *flame, const HitPlan *plan, int moment, Camera *camera);
XformExtras extras_of_xform(const Flame *flame, int index, CuFlameXform *plain);
