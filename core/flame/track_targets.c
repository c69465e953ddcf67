#include "flame/tracks.h"

/* clang-format off */
static const TrackTarget IN_FLAME[] = {
    {"centreX", .field = "center"},
    {"centreY", .field = "center", .item = 1},
    {"camPitch", .field = "cam_pitch", .unit = IN_DEGREES},
    {"camYaw", .field = "cam_yaw", .unit = IN_DEGREES},
    {"camBank", .field = "cam_roll", .unit = IN_DEGREES},
    {"camPerspective", .field = "cam_perspective"},
    {"camRoll", .field = "rotate"},
    {"pixelsPerUnit", .field = "scale", .unit = AS_SCALE},
    {"camZoom", .field = "scale", .unit = AS_ZOOM},
    {"camPosX", .field = "cam_pos_x"},
    {"camPosY", .field = "cam_pos_y"},
    {"camPosZ", .field = "cam_pos_z"},
    {"camZ", .field = "cam_zpos"},
    {"focusX", .field = "cam_xfocus"},
    {"focusY", .field = "cam_yfocus"},
    {"focusZ", .field = "cam_zfocus"},
    {"dimishZ", .field = "cam_zdimish"},
    {"dimZDistance", .field = "cam_zdimdist"},
    {"camDOF", .field = "cam_dof"},
    {"camDOFScale", .field = "cam_dof_scale"},
    {"camDOFAngle", .field = "cam_dof_rotate"},
    {"camDOFFade", .field = "cam_dof_fade"},
    {"camDOFParam1", .field = "cam_dof_param1"},
    {"camDOFParam2", .field = "cam_dof_param2"},
    {"camDOFParam3", .field = "cam_dof_param3"},
    {"camDOFParam4", .field = "cam_dof_param4"},
    {"camDOFParam5", .field = "cam_dof_param5"},
    {"camDOFParam6", .field = "cam_dof_param6"},
    {"camDOFExponent", .field = "cam_dof_exponent"},
    {"camDOFArea", .field = "cam_dof_area"},
    {"foregroundOpacity", .field = "fg_opacity"},
    {"gamma", .field = "gamma"},
    {"gammaThreshold", .field = "gamma_threshold"},
    {"whiteLevel", .field = "white_level"},
    {"brightness", .field = "brightness"},
    {"contrast", .field = "contrast"},
    {"saturation", .field = "saturation"},
    {"vibrancy", .field = "vibrancy"},
    {"lowDensityBrightness", .field = "low_density_brightness"},
    {"balanceRed", .field = "balancing_red"},
    {"balanceGreen", .field = "balancing_green"},
    {"balanceBlue", .field = "balancing_blue"},
    {"postSymmetryOrder", .field = "post_symmetry_order"},
    {"postSymmetryCentreX", .field = "post_symmetry_centre_x"},
    {"postSymmetryCentreY", .field = "post_symmetry_centre_y"},
    {"postSymmetryDistance", .field = "post_symmetry_distance"},
    {"postSymmetryRotation", .field = "post_symmetry_rotation"},
    {0}};

static const TrackTarget IN_LAYER[] = {
    {"weight", .field = "weight"},
    {"density", .field = "density"},
    {0}};

#define OF_MAP(name, map) \
    {name "Coeff00", map, 0, AS_IT_IS}, {name "Coeff01", map, 1, AS_IT_IS}, \
    {name "Coeff10", map, 2, AS_IT_IS}, {name "Coeff11", map, 3, AS_IT_IS}, \
    {name "Coeff20", map, 4, AS_IT_IS}, {name "Coeff21", map, 5, AS_IT_IS}, \
    {name "Rotate", map, 0, AS_TURN}, {name "Scale", map, 0, AS_STRETCH}

static const TrackTarget IN_XFORM[] = {
    {"weight", .field = "weight"},
    {"color", .field = "color"},
    {"colorSymmetry", .field = "color_speed", .unit = AS_SYMMETRY},
    {"opacity", .field = "opacity"},
    {"material", .field = "material"},
    {"materialSpeed", .field = "material_speed"},
    OF_MAP("xy", "coefs"), OF_MAP("xyPost", "post"),
    OF_MAP("yz", "yzCoefs"), OF_MAP("yzPost", "yzPost"),
    OF_MAP("zx", "zxCoefs"), OF_MAP("zxPost", "zxPost"),
    {"weightingFieldColorIntensity", .field = "wfield_color_intensity"},
    {"weightingFieldVarAmountIntensity", .field = "wfield_var_amount_intensity"},
    {"weightingFieldVarParam1Intensity", .field = "wfield_var_param1_intensity"},
    {"weightingFieldVarParam2Intensity", .field = "wfield_var_param2_intensity"},
    {"weightingFieldVarParam3Intensity", .field = "wfield_var_param3_intensity"},
    {"weightingFieldJitterIntensity", .field = "wfield_jitter_intensity"},
    {"weightingFieldNoiseSeed", .field = "wfield_noise_seed"},
    {"weightingFieldNoiseFrequency", .field = "wfield_noise_frequency"},
    {"weightingFieldFractalNoiseOctaves", .field = "wfield_fract_noise_octaves"},
    {"weightingFieldFractalNoiseGain", .field = "wfield_fract_noise_gain"},
    {"weightingFieldFractalNoiseLacunarity", .field = "wfield_fract_noise_lacunarity"},
    {0}};
/* clang-format on */

const TrackTargets FLAME_TARGETS = {IN_FLAME, FLAME_FIELDS},
                   LAYER_TARGETS = {IN_LAYER, LAYER_FIELDS},
                   XFORM_TARGETS = {IN_XFORM, XFORM_FIELDS};
