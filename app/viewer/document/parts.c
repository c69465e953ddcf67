/* The xforms of a flame by their places, and the paths of their numbers. */
#include "parts.h"

#include "allocation.h"
#include "ranges.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

Path path_format(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

Path layer_path(int layer, const char *name)
{
    return layer == 0 ? path_format("%s", name) : path_format("layer.%d.%s", layer, name);
}

Path xform_row(XformId xform)
{
    return layer_path(xform.layer, xform.is_final ? "final" : "xform");
}

Path xform_part(XformId xform)
{
    return path_format("%s.%d", xform_row(xform).text, xform.index);
}

Path xform_path(XformId xform, const char *name)
{
    return path_format("%s.%s", xform_part(xform).text, name);
}

double number_at(const cuflame_flame *flame, Path path)
{
    double value;
    return cuflame_flame_get(flame, path.text, &value, NULL) ? value : (double)NAN;
}

static int count_row(const cuflame_flame *flame, int layer, bool of_finals)
{
    return cuflame_flame_count(flame, xform_row((XformId){layer, of_finals, 0}).text);
}

int xforms_listed(const cuflame_flame *flame, int layer)
{
    return count_row(flame, layer, false) + count_row(flame, layer, true);
}

XformId xform_listed_at(const cuflame_flame *flame, int layer, int place)
{
    int before_finals = count_row(flame, layer, false);
    bool is_final = place >= before_finals;
    return (XformId){layer, is_final, is_final ? place - before_finals : place};
}

int xform_place(const cuflame_flame *flame, XformId xform)
{
    return xform.index + (xform.is_final ? count_row(flame, xform.layer, false) : 0);
}

XformId xform_within(const cuflame_flame *flame, XformId xform)
{
    xform.layer = (int)clamped(xform.layer, 0, cuflame_flame_count(flame, "layer") - 1);
    xform.is_final &= count_row(flame, xform.layer, true) > 0;
    xform.index = (int)clamped(xform.index, 0, count_row(flame, xform.layer, xform.is_final) - 1);
    return xform;
}

static void remove_other_layers(cuflame_flame *flame, int layer)
{
    int count = cuflame_flame_count(flame, "layer");
    if (layer > 0) /* a first layer must be visible */
        cuflame_flame_set(flame, layer_path(layer, "visible").text, 1, NULL);
    for (int other = count - 1; other >= 0; other--)
        if (other != layer)
            cuflame_flame_remove(flame, path_format("layer.%d", other).text, NULL);
}

cuflame_flame *copy_layer_alone(const cuflame_flame *flame, int layer)
{
    cuflame_flame *alone = copy_flame(flame);
    remove_other_layers(alone, layer);
    return alone;
}

void show_xform_alone(cuflame_flame *flame, XformId xform)
{
    remove_other_layers(flame, xform.layer);
    for (XformId other = {0}; other.index < count_row(flame, 0, false); other.index++)
        cuflame_flame_set(flame, xform_path(other, "opacity").text, other.index == xform.index,
                          NULL);
}
