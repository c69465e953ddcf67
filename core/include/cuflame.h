/* libcuflame: renders fractal flames on a GPU or on the CPU.
 *
 * The library never prints and never exits. A call that can fail returns false or NULL and fills
 * in the `error` it was given, which may be NULL. What a call returns as a pointer to non-const
 * belongs to the caller unless its comment says otherwise, and has a `_free` that accepts NULL.
 * Different objects may be used on different threads at once, a device with its render counting
 * as one object. Text is UTF-8. Start an options struct from its `_defaults`, or from zero where
 * it has none: later releases add fields. */
#ifndef CUFLAME_H
#define CUFLAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/* The release, such as "1.0.0". */
const char *cuflame_version(void);

/* ---- Errors ---- */

typedef enum {
    CUFLAME_OK,
    CUFLAME_BAD_INPUT,     /* a file, a flame or an argument is wrong, or over a limit */
    CUFLAME_IO_FAILED,     /* a file could not be read or written */
    CUFLAME_OUT_OF_MEMORY, /* on the host or on the GPU */
    CUFLAME_DEVICE_FAILED, /* there is no such device, or it reported a fault */
    CUFLAME_CANCELLED      /* the progress function said stop */
} cuflame_status;

typedef struct {
    cuflame_status status;
    char message[1024]; /* one line that names the cause */
} cuflame_error;

/* ---- Flames ---- */

typedef struct cuflame_flame cuflame_flame;

typedef struct {
    int width, height; /* of the picture, in pixels */
    double center_x, center_y;
    double scale;        /* pixels per unit */
    double zoom;         /* multiplies the scale by 2^zoom, and the samples by 4^zoom */
    double rotate;       /* degrees */
    double pixel_aspect; /* a pixel's width over its height */
    /* The 3D camera, flat when all are zero. Angles are in radians. */
    double pitch, yaw, perspective, z_position, depth_of_field, blur_curve;
} cuflame_camera;

typedef enum {
    CUFLAME_FILTER_GAUSSIAN,
    CUFLAME_FILTER_HERMITE,
    CUFLAME_FILTER_BOX,
    CUFLAME_FILTER_TRIANGLE,
    CUFLAME_FILTER_BELL,
    CUFLAME_FILTER_BSPLINE,
    CUFLAME_FILTER_MITCHELL,
    CUFLAME_FILTER_BLACKMAN,
    CUFLAME_FILTER_CATROM,
    CUFLAME_FILTER_HANNING,
    CUFLAME_FILTER_HAMMING,
    CUFLAME_FILTER_LANCZOS3,
    CUFLAME_FILTER_LANCZOS2,
    CUFLAME_FILTER_QUADRATIC
} cuflame_filter;

typedef struct {
    double quality;  /* samples per pixel */
    int supersample; /* histogram bins along a pixel's side */
    cuflame_filter filter;
    double filter_radius; /* pixels */
    /* Density estimation blurs a bin with n hits over radius / n^curve pixels, and at least over
     * the minimum. A radius of zero turns it off. */
    double estimator_radius, estimator_minimum, estimator_curve;
} cuflame_sampling;

typedef struct {
    double brightness, gamma, gamma_threshold, vibrancy, highlight_power;
    double background[3]; /* red, green, blue: 0 to 1 */
    bool early_clip;      /* apply gamma and clip before the spatial filter */
} cuflame_tone;

typedef enum { CUFLAME_FIT_CONTAIN, CUFLAME_FIT_COVER } cuflame_fit;

/* NULL for want of memory. */
cuflame_flame *cuflame_flame_copy(const cuflame_flame *flame);
void cuflame_flame_free(cuflame_flame *flame);

/* These four point into the flame. Change its settings through them. */
const char *cuflame_flame_name(const cuflame_flame *flame);
cuflame_camera *cuflame_flame_camera(cuflame_flame *flame);
cuflame_sampling *cuflame_flame_sampling(cuflame_flame *flame);
cuflame_tone *cuflame_flame_tone(cuflame_flame *flame);

/* Gives the picture a new size, and the scale at which the old view fits or fills it. */
void cuflame_camera_resize(cuflame_camera *camera, int width, int height, cuflame_fit fit);

/* Whether the flame can be rendered: every number in its range, and no limit passed. */
bool cuflame_flame_validate(const cuflame_flame *flame, cuflame_error *error);

/* The flame as XML that reads back to the same picture. Release it with free(). */
char *cuflame_flame_to_xml(const cuflame_flame *flame, cuflame_error *error);

/* ---- Reading files ---- */

/* The flames of one file. */
typedef struct cuflame_pack cuflame_pack;

typedef struct {
    bool ignore_unknown; /* an unknown variation is a warning, and does not fail its flame */
} cuflame_read_options;

typedef struct {
    cuflame_flame *flame; /* owned by the pack; NULL if this one cannot be rendered */
    const char *error;    /* then why, beginning with "line N: " */
    const char *name;
    const char *dialect; /* the program whose meanings apply, such as "flam3" */
    int line;
    const char *const *warnings; /* what was repaired or ignored and could change the picture */
    int warning_count;
} cuflame_entry;

/* Both take flame XML, plain or gzipped, and fail only if it holds no flame at all. The path "-"
 * is standard input. `options` may be NULL. Messages leave the file's name to the caller. */
cuflame_pack *cuflame_pack_read(const char *path, const cuflame_read_options *options,
                                cuflame_error *error);
cuflame_pack *cuflame_pack_parse(const void *bytes, size_t size,
                                 const cuflame_read_options *options, cuflame_error *error);
void cuflame_pack_free(cuflame_pack *pack);

int cuflame_pack_count(const cuflame_pack *pack);
/* NULL if there is no such index. A flame that a file's end cuts short is an entry that failed. */
const cuflame_entry *cuflame_pack_entry(const cuflame_pack *pack, int index);

/* ---- Devices ---- */

typedef struct cuflame_device cuflame_device;

typedef struct {
    char name[16];         /* "cpu" or "cuda:N" */
    char description[160]; /* the hardware */
    uint64_t memory;       /* bytes */
} cuflame_device_info;

/* Describes up to `capacity` devices, the CPU first, and returns how many there are. If no GPU
 * is among them, `why_no_gpu` says why. */
int cuflame_device_list(cuflame_device_info *devices, int capacity, cuflame_error *why_no_gpu);

/* Opens "cpu", "cuda" or "cuda:N". `threads` is for the CPU; 0 means all cores. A device serves
 * one render at a time and keeps its buffers for the next. Open it twice for two at once. */
cuflame_device *cuflame_device_open(const char *name, int threads, cuflame_error *error);
void cuflame_device_free(cuflame_device *device);
const cuflame_device_info *cuflame_device_describe(const cuflame_device *device);

/* ---- Pictures ---- */

typedef enum {
    CUFLAME_RGB8,
    CUFLAME_RGBA8,     /* transparent, with straight alpha */
    CUFLAME_RGB16,     /* 16-bit samples are in the host's byte order */
    CUFLAME_RGBA16,    /* transparent, with straight alpha */
    CUFLAME_RGB_FLOAT, /* linear light, not clipped at 1 */
    CUFLAME_RGBA_FLOAT /* the same, transparent, with premultiplied alpha */
} cuflame_pixel_format;

/* Rows from top to bottom, without padding. */
typedef struct {
    int width, height;
    cuflame_pixel_format format;
    void *pixels;
} cuflame_image;

size_t cuflame_pixel_size(cuflame_pixel_format format);
/* The pixels start at zero. */
cuflame_image *cuflame_image_new(int width, int height, cuflame_pixel_format format,
                                 cuflame_error *error);
void cuflame_image_free(cuflame_image *image);

/* ---- Rendering ---- */

/* A histogram on a device, which gathers samples and can be developed at any time. */
typedef struct cuflame_render cuflame_render;

typedef enum {
    CUFLAME_DISPATCH_AUTO,
    CUFLAME_DISPATCH_SWITCH,
    CUFLAME_DISPATCH_POINTER,
    CUFLAME_DISPATCH_JIT
} cuflame_dispatch;

typedef enum {
    CUFLAME_PRECISION_AUTO,
    CUFLAME_PRECISION_SINGLE,
    CUFLAME_PRECISION_DOUBLE
} cuflame_precision;

/* Called between passes with the share done, 0 to 1. Returns false to cancel. */
typedef bool (*cuflame_progress)(void *user, double share);

typedef struct {
    uint64_t seed;
    cuflame_dispatch dispatch; /* how a GPU reaches a variation; the CPU has one way */
    cuflame_precision precision;
} cuflame_render_options;

typedef struct {
    cuflame_dispatch dispatch; /* as chosen, never AUTO */
    cuflame_precision precision;
    uint64_t samples;        /* iterations done after warm-up, on screen or not */
    uint64_t samples_wanted; /* quality * pixels * 4^zoom */
    double iterate_seconds;
    double develop_seconds; /* of the latest cuflame_render_develop */
} cuflame_render_status;

/* Sums over the histogram, in hits weighted by opacity. */
typedef struct {
    double hits;
    double peak;      /* in the fullest bin */
    double on_screen; /* the share of the samples that hit the picture */
    double covered;   /* the share of its bins that were hit */
} cuflame_density;

cuflame_render_options cuflame_render_defaults(void);

/* Starts an empty render of a copy of the flame. `options` may be NULL. Free the render before
 * its device, and before starting another there. */
cuflame_render *cuflame_render_start(cuflame_device *device, const cuflame_flame *flame,
                                     const cuflame_render_options *options, cuflame_error *error);
void cuflame_render_free(cuflame_render *render);

/* Iterates until the flame's quality is reached. `progress` may be NULL. A cancelled render is
 * still whole: it can be developed, or run again. */
bool cuflame_render_run(cuflame_render *render, cuflame_progress progress, void *user,
                        cuflame_error *error);

/* Adds this many samples, for callers that refine a picture step by step. */
bool cuflame_render_advance(cuflame_render *render, uint64_t samples, cuflame_error *error);

/* Turns the samples so far into `image`, which has the camera's size and any format. `tone`
 * replaces the flame's unless it is NULL. */
bool cuflame_render_develop(cuflame_render *render, const cuflame_tone *tone, cuflame_image *image,
                            cuflame_error *error);

cuflame_render_status cuflame_render_describe(const cuflame_render *render);
bool cuflame_render_density(cuflame_render *render, cuflame_density *density, cuflame_error *error);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
