#define REAL_IS_DOUBLE 1
#include "program/extras.h"

#include "flame/jwildfire_camera.h"
#include "flame/jwildfire_shares.h"
#include "flame/solid.h"
#include "flame/tracks.h"
#include "kernel/solid_bin.h"
#include "program/needs.h"
#include "program/paints.h"

static vec3 levels_of(const Triple color)
{
    return xyz(level_of(color[0]), level_of(color[1]), level_of(color[2]));
}

/* Moved off the axis, mirrored in it if `side` is -1, and then turned about the centre. */
static affine2 side_of_axis(const Flame *flame, double side)
{
    bool across = flame->symmetry == SYMMETRY_X_AXIS;
    double angle = -side * to_radians(flame->symmetry_angle);
    vec3 x = turned(xyz(across ? side : 1, 0, 0), angle);
    vec3 y = turned(xyz(0, across ? 1 : side, 0), angle);
    vec3 origin = scaled(across ? x : y, flame->symmetry_distance / 2);
    return (affine2){x.x, x.y, y.x, y.y, origin.x, origin.y};
}

/* The bank is a turn about the y axis, between those of the yaw and the pitch. */
static void bank_camera(const Flame *flame, Camera *camera)
{
    double yaw = flame->camera.yaw, pitch = flame->camera.pitch, bank = flame->bank;
    vec3 across = polar(1, yaw, 0), along = polar(1, yaw + PI / 2, 0), up = xyz(0, 0, 1);
    vec3 banked_up = minus(scaled(up, cos(bank)), scaled(across, sin(bank)));
    camera->right = plus(scaled(across, cos(bank)), scaled(up, sin(bank)));
    camera->down = minus(scaled(along, cos(pitch)), scaled(banked_up, sin(pitch)));
    camera->ahead = plus(scaled(along, sin(pitch)), scaled(banked_up, cos(pitch)));
}

static vec3 in_genomes_plane(const Flame *flame, double x, double y, double z)
{
    PlanePoint point = jwildfire_turned(flame, x, y, -1);
    return xyz(point.x, point.y, z);
}

CameraExtras extras_of_camera(const Flame *flame, const HitPlan *plan, int moment, Camera *camera)
{
    bank_camera(flame, camera);
    camera->blur = 0.1 * flame->camera.depth_of_field * flame->aperture.scale;
    bool is_torus = flame->aperture.shape == APERTURE_TAURUS;
    double paint_factor = clamp(ceil(flame->layer_weight), 1, UINT8_MAX);
    return (CameraExtras){
        .antialias_amount = clamp(flame->antialias_amount, JWILDFIRE_EPSILON, 1),
        .antialias_radius = fmax(flame->antialias_radius, 0),
        .first_paint = plan->paint_scale > 0 ? moment * PAINT_COUNT : 0,
        .smooth_palette = flame->palette.linear,
        .symmetry_x = flame->symmetry_x,
        .symmetry_y = flame->symmetry_y,
        .symmetry_order = jwildfire_symmetry_order(flame),
        .sides = {side_of_axis(flame, 1), side_of_axis(flame, -1)},
        .position = in_genomes_plane(flame, flame->camera_x, flame->camera_y, flame->camera_z),
        .divisor = 1 + flame->camera_z,
        .focus = flame->has_focus
                     ? in_genomes_plane(flame, flame->focus_x, flame->focus_y, flame->focus_z)
                     : xyz(0, 0, flame->camera.z_position),
        .blur_area = flame->has_focus ? fmax(flame->focus_area, JWILDFIRE_EPSILON) : -1,
        .blur_exponent = 1 / flame->focus_exponent,
        .blur_fade = clamp(flame->aperture.fade, 1e-30, 1),
        .aperture_reach = (is_torus ? TAU : 1) / flame->start_range,
        .aperture_fades = is_torus,
        .fade_rate = fmax(flame->fade_rate, 0),
        .fade_depth = flame->fade_depth,
        .fade_paint = levels_of(flame->fade_color),
        .paint_scale = plan->paint_scale * flame->layer_weight,
        .solid_paint_scale = flame->layer_weight / paint_factor,
        .solid_paint_factor = paint_factor,
    };
}

/* The linear parts of the three maps, one after another. */
static vec3 through_planes(const double *xy, const double *yz, const double *zx, vec3 v)
{
    v = xyz(xy[0] * v.x + xy[2] * v.y, xy[1] * v.x + xy[3] * v.y, v.z);
    v = xyz(v.x, yz[0] * v.y + yz[2] * v.z, yz[1] * v.y + yz[3] * v.z);
    return xyz(zx[0] * v.x + zx[2] * v.z, v.y, zx[1] * v.x + zx[3] * v.z);
}

/* All offsets are added last. */
static affine3 in_space(const double *xy, const double *yz, const double *zx)
{
    return (affine3){
        through_planes(xy, yz, zx, xyz(1, 0, 0)), through_planes(xy, yz, zx, xyz(0, 1, 0)),
        through_planes(xy, yz, zx, xyz(0, 0, 1)), xyz(xy[4] + zx[4], xy[5] + yz[4], yz[5] + zx[5])};
}

static vec3 target_of(const Flame *flame, const Xform *xform, Coloring coloring)
{
    if (coloring == COLORING_TARGET)
        return levels_of(xform->target_color);
    if (coloring != COLORING_TARGETG || flame->palette.count == 0)
        return xyz(0, 0, 0);
    Palette stepped = {flame->palette.colors, .count = flame->palette.count};
    Color color = paints_lookup(&stepped, xform->color);
    return levels_of((Triple){color.red, color.green, color.blue});
}

XformExtras extras_of_xform(const Flame *flame, int index, CuFlameXform *plain)
{
    const Xform *xform = flame_xform(flame, index);
    Coloring coloring = coloring_of(flame, index);
    double symmetry = 1 - 2 * xform->color_speed;
    if (coloring != COLORING_DIFFUSION && coloring != COLORING_TARGETG) {
        plain->color_kept = 1;
        plain->color_added = coloring == COLORING_CYCLIC ? symmetry : 0;
    }
    bool has_target = coloring == COLORING_TARGET || coloring == COLORING_TARGETG;
    XformExtras extras = {
        .affine =
            in_space(xform_map(xform, &xform->affine).m, xform_map(xform, &xform->yz_affine).m,
                     xform_map(xform, &xform->zx_affine).m),
        .post = in_space(xform_map(xform, &xform->post).m, xform_map(xform, &xform->yz_post).m,
                         xform_map(xform, &xform->zx_post).m),
        .paint_kept = has_target ? 1 - xform->color_speed : coloring == COLORING_NONE,
        .looks_up = !has_target,
        .by_distance = coloring == COLORING_DISTANCE,
        .color_wraps = coloring == COLORING_CYCLIC,
        .distance_start = xform->color,
        .distance_rate = 1 + symmetry,
        .target = scaled(target_of(flame, xform, coloring), PALETTE_SHARE),
    };
    for (int mod = 0; mod < MOD_COUNT; mod++) {
        Pull pull =
            flame_is_solid(flame) && mod == MOD_OF_MATERIAL ? xform->material : xform->mods[mod];
        extras.mods_kept[mod] = (1 + pull.speed) / 2;
        extras.mods_added[mod] = (1 - pull.speed) / 2 * pull.value;
    }
    return extras;
}
