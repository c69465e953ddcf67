/* The palettes that are compiled into the library. */
#include "base/array.h"
#include "palette/palettes.h"

#include <string.h>

enum { STOP_COUNT = 10 };

typedef struct {
    const char *name;
    uint32_t colors[STOP_COUNT];
} Builtin;

static const Builtin BUILTINS[] = {
#define PALETTE(name, ...) {name, {__VA_ARGS__}},
#include "../../assets/palettes/builtin.def"
#undef PALETTE
};

static bool add_builtin(cuflame_palettes *palettes, const Builtin *builtin, cuflame_error *error)
{
    Stop stops[STOP_COUNT];
    for (int i = 0; i < STOP_COUNT; i++) {
        uint32_t color = builtin->colors[i];
        stops[i] = (Stop){i / (STOP_COUNT - 1.0),
                          {(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color}};
    }
    return palettes_add(palettes, builtin->name, strlen(builtin->name), stops, STOP_COUNT, error);
}

cuflame_palettes *cuflame_palettes_builtin(cuflame_error *error)
{
    cuflame_palettes *palettes = palettes_new(error);
    for (int i = 0; palettes && i < COUNT_OF(BUILTINS); i++) {
        if (!add_builtin(palettes, &BUILTINS[i], error)) {
            cuflame_palettes_free(palettes);
            return NULL;
        }
    }
    return palettes;
}
