#include "palette/picture/oklab.h"

#include "base/doubles.h"

static double light_of(double level)
{
    double share = level / UINT8_MAX;
    return share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4);
}

static uint8_t level_of(double light)
{
    double share = light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055;
    return (uint8_t)lround(UINT8_MAX * clamp(share, 0, 1));
}

Oklab oklab_from_srgb(const double rgb[3])
{
    double red = light_of(rgb[0]), green = light_of(rgb[1]), blue = light_of(rgb[2]);
    double l = cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
    double m = cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
    double s = cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
    return (Oklab){0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
                   1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
                   0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s};
}

void oklab_to_srgb(Oklab color, uint8_t rgb[3])
{
    double l = pow(color.lightness + 0.3963377774 * color.a + 0.2158037573 * color.b, 3);
    double m = pow(color.lightness - 0.1055613458 * color.a - 0.0638541728 * color.b, 3);
    double s = pow(color.lightness - 0.0894841775 * color.a - 1.2914855480 * color.b, 3);
    rgb[0] = level_of(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s);
    rgb[1] = level_of(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s);
    rgb[2] = level_of(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s);
}

Oklab oklab_lerp(Oklab from, Oklab to, double share)
{
    return (Oklab){lerp(from.lightness, to.lightness, share), lerp(from.a, to.a, share),
                   lerp(from.b, to.b, share)};
}

double oklab_distance(Oklab one, Oklab other)
{
    double lightness = one.lightness - other.lightness, a = one.a - other.a, b = one.b - other.b;
    return sqrt(lightness * lightness + a * a + b * b);
}

double oklab_chroma(Oklab color)
{
    return hypot(color.a, color.b);
}
