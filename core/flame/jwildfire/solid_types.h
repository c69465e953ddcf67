/* The types of the members in solid_fields.def. */
#pragma once

#include <stdbool.h>

enum { LIMIT_LIGHTS = 8, LIMIT_MATERIALS = 8, LIMIT_SHADOW_MAP_SIDE = 16384 };

/* In place of a count, for those that JWildfire gives a flame whose file has none. */
enum { STANDARD_ONES = -1 };

typedef enum { SHADOWS_OFF, SHADOWS_FAST, SHADOWS_SMOOTH } ShadowKind;

/* How a material answers the cosine of a light's angle. */
typedef enum {
    RESPONSE_PLAIN,
    RESPONSE_SQUARED,
    RESPONSE_HALVED,
    RESPONSE_HALVED_SQUARED
} LightResponse;

typedef struct {
    double altitude, azimuth; /* in degrees */
    double intensity, red, green, blue;
    bool casts_shadows;
    double shadow_intensity;
} DistantLight;

typedef struct {
    double diffuse, ambient, phong, phong_size, phong_red, phong_green, phong_blue;
    double reflection; /* of a map. JWildfire also takes it for `diffuse` between two materials */
    LightResponse response;
} Material;

typedef struct {
    int light_count, material_count;
    DistantLight lights[LIMIT_LIGHTS];
    Material materials[LIMIT_MATERIALS];
} Lighting;
