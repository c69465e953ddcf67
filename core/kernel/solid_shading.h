/* The colour of a solid's bin: ambient light, and diffuse and Phong's from each distant one. */
#pragma once

#include "kernel/jwildfire_tone.h"
#include "kernel/solid_shadows.h"

/* After the last material comes the first, and past that the last again. */
KERNEL_FUNCTION SolidMaterial material_at(const SolidParams *solid, float place)
{
    int32_t index = (int32_t)place, last = solid->material_count - 1;
    if (index > last)
        return solid->materials[last];
    SolidMaterial from = solid->materials[index];
    const SolidMaterial *to = &solid->materials[index < last ? index + 1 : 0];
    float share = place - (float)index;
    if (share < 0.01f || share > 0.99f)
        return share < 0.5f ? from : *to;
    from.ambient = r_lerp(from.ambient, to->ambient, share);
    from.diffuse = r_lerp(from.blended_diffuse, to->blended_diffuse, share);
    from.phong = r_lerp(from.phong, to->phong, share);
    from.phong_size = r_lerp(from.phong_size, to->phong_size, share);
    for (int32_t i = 0; i < 3; i++) {
        from.phong_color[i] = r_lerp(from.phong_color[i], to->phong_color[i], share);
        from.response[i] = r_lerp(from.response[i], to->response[i], share);
    }
    return from;
}

KERNEL_FUNCTION float material_response(const SolidMaterial *material, float cosine)
{
    return material->response[0] +
           cosine * (material->response[1] + cosine * material->response[2]);
}

/* As in JWildfire, the diffuse part has mostly the light's colour, and the highlight is seen from
 * the flame's z axis, wherever the camera is. */
KERNEL_FUNCTION vec3 lit_by(const SolidLight *light, const SolidMaterial *material, vec3 ambient,
                            vec3 normal)
{
    vec3 direction = vector_of(light->direction), sum = xyz(0, 0, 0);
    float cosine = dot(direction, normal), mirrored = 2 * cosine * normal.z - direction.z;
    if (cosine > 1e-8f)
        sum = scaled(plus(vector_of(light->color), scaled(ambient, 1.0f / 3)),
                     material->diffuse * material_response(material, cosine));
    if (material->phong > 0 && mirrored > -1e-8f) {
        float base = r_clamp(material_response(material, mirrored), 1e-30f, 1);
        float highlight = r_exp(r_clamp(material->phong_size * r_log(base), -60, 20));
        sum = plus(sum, scaled(vector_of(material->phong_color), material->phong * highlight));
    }
    return scaled(sum, light->intensity);
}

KERNEL_FUNCTION float final_occlusion(Scene scene, int32_t x, int32_t y)
{
    const SolidBand *band = scene.band;
    if (!has_stage(scene.params, DEVELOP_OCCLUDE))
        return 0;
    /* JWildfire takes a tenth of it only if it blurs. */
    float occlusion = has_stage(scene.params, DEVELOP_BLUR_OCCLUSION)
                          ? 0.1f * blurred_occlusion(scene, band->occlusion_across, x, y, 0)
                          : band->occlusion[area_index(band->occluded, x, y)];
    return occlusion * scene.solid->occlusion.intensity;
}

/* The background behind a bin, with 1 for white. */
KERNEL_FUNCTION vec3 backdrop_at(const DevelopParams *params, int32_t x, int32_t y)
{
    float across = (float)(x - (int32_t)params->margin) / (float)params->supersample;
    float down = (float)(y - (int32_t)params->margin) / (float)params->supersample;
    return scaled(xyz(background_at(params, 0, across, down),
                      background_at(params, 1, across, down),
                      background_at(params, 2, across, down)),
                  1.0f / 255);
}

/* A light without shadows of its own, like the ambient one, has the mean of all lights'. A point
 * without a material is a backdrop that only shows shadows. */
KERNEL_FUNCTION vec3 surface_color(Scene scene, int32_t x, int32_t y, vec3 normal)
{
    const SolidParams *solid = scene.solid;
    float visibilities[MAX_LIGHTS], mean = solid->light_count > 0 ? 0 : 1, total = 0;
    for (int32_t i = 0; i < solid->light_count; i++) {
        visibilities[i] = visibility_of(scene, &solid->lights[i], x, y);
        mean += visibilities[i] / (float)solid->light_count;
    }
    for (int32_t i = 0; i < solid->light_count; i++) {
        visibilities[i] = solid->lights[i].map < 0 ? mean : visibilities[i];
        total += visibilities[i];
    }
    const Bin *bin = raster_bin(scene, x, y);
    if (solid_bin_material(bin) < 0 || solid->material_count == 0)
        return scaled(backdrop_at(scene.params, x, y), r_min(total, 1));

    SolidMaterial material = material_at(solid, solid_bin_material(bin));
    float occlusion = final_occlusion(scene, x, y);
    material.diffuse = r_max(material.diffuse - occlusion * solid->occlusion.of_diffuse, 0);
    vec3 paint = scaled(solid_bin_paint(bin), r_max(material.ambient - occlusion, 0) / 255);
    vec3 ambient =
        xyz(paint.x * solid->balance[0], paint.y * solid->balance[1], paint.z * solid->balance[2]);
    vec3 color = scaled(ambient, mean);
    for (int32_t i = 0; i < solid->light_count; i++)
        color = plus(
            color, scaled(lit_by(&solid->lights[i], &material, ambient, normal), visibilities[i]));
    return color;
}

/* In bytes, with an alpha of 1 where there is a surface. */
KERNEL_FUNCTION Rgba shade_bin(Scene scene, int32_t x, int32_t y)
{
    vec3 normal;
    bool has_surface = surface_normal(scene, x, y, &normal);
    vec3 color = has_surface ? scaled(surface_color(scene, x, y, normal), 255) : xyz(0, 0, 0);
    Rgba light = {color.x, color.y, color.z, (float)has_surface};
    return light;
}
