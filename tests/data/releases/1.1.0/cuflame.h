/* libcuflame: renders fractal flames on a GPU or on the CPU.
 *
 * The library never prints and never exits. A call that can fail returns false or NULL and fills
 * in the `error` it was given, which may be NULL. What a call returns as a pointer to non-const
 * belongs to the caller unless its comment says otherwise, and has a `_free` that accepts NULL.
 * Different objects may be used on different threads at once, a device with its render counting
 * as one object. Text is UTF-8. Start an options struct from zero.
 *
 * A program that is built against one release runs with every later one. No struct here ever
 * changes: what is new comes as new functions on the opaque handles, or as new values of an enum.
 * docs/compatibility.md has the whole promise, and docs/library.md an example.
 *
 * To make a picture, read a pack, put a flame of it into a request, and run that on a device
 * choice. */
#ifndef CUFLAME_H
#define CUFLAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/* The release, such as "1.1.0". */
const char *cuflame_version(void);

/* ---- Errors ---- */

typedef enum {
    CUFLAME_OK,
    CUFLAME_BAD_INPUT,     /* a file, a flame or an argument is wrong, or over a limit */
    CUFLAME_IO_FAILED,     /* a file could not be read or written */
    CUFLAME_OUT_OF_MEMORY, /* on the host or on the GPU */
    CUFLAME_DEVICE_FAILED, /* there is no such device, or it reported a fault */
    CUFLAME_CANCELLED      /* the progress function or a cuflame_stopped said stop */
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

/* Each is the filter that it names. A file's `filter_shape` has flam3's words, of which seven give
 * another filter than they say. */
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

/* These four point into the flame. Change its settings through the last three. The name lasts until
 * the flame is renamed. */
const char *cuflame_flame_name(const cuflame_flame *flame);
cuflame_camera *cuflame_flame_camera(cuflame_flame *flame);
cuflame_sampling *cuflame_flame_sampling(cuflame_flame *flame);
cuflame_tone *cuflame_flame_tone(cuflame_flame *flame);

/* Points into the flame too: a factor on the density before its logarithm is taken, mostly 1. A
 * close view may have 1e-12 or 1e12 times the usual density, which no brightness makes up for. */
double *cuflame_flame_density_factor(cuflame_flame *flame);

/* Gives the picture a new size, and the scale at which the old view fits or fills it. */
void cuflame_camera_resize(cuflame_camera *camera, int width, int height, cuflame_fit fit);

typedef struct {
    double x, y;
} cuflame_point;

/* Between the picture, whose pixels count from its top left corner, and the plane into which the
 * 3D camera has projected the flame. */
cuflame_point cuflame_camera_to_plane(const cuflame_camera *camera, cuflame_point pixel);
cuflame_point cuflame_camera_to_pixel(const cuflame_camera *camera, cuflame_point point);

/* The scale, with the zoom. */
double cuflame_camera_pixels_per_unit(const cuflame_camera *camera);

/* How many samples a picture of this quality takes: quality * pixels * 4^zoom. */
double cuflame_camera_samples(const cuflame_camera *camera, double quality);

/* The same for any flame. One of JWildfire's takes more: its quality also counts the border that
 * its filter reads, and is multiplied by its supersampling and by the copies of its symmetry. */
double cuflame_flame_samples(const cuflame_flame *flame, double quality);

typedef enum {
    /* Like the large picture scaled down: the flame's own sampling, and at most `quality`. */
    CUFLAME_THUMBNAIL_FAITHFUL,
    /* For a preview: cheap filters, and `quality` samples a pixel whatever the zoom. */
    CUFLAME_THUMBNAIL_QUICK,
    /* For measuring: no supersampling and no density estimation. */
    CUFLAME_THUMBNAIL_PLAIN,
    /* QUICK with short orbits, for a view that changes at every frame: a GPU would otherwise spend
     * time on reaching all ages of an orbit. A flame that settles slowly looks different. */
    CUFLAME_THUMBNAIL_DRAFT
} cuflame_thumbnail;

/* Fits the flame's view into another size, and gives it sampling that suits a small picture. */
void cuflame_flame_shrink(cuflame_flame *flame, int width, int height, cuflame_thumbnail style,
                          double quality);

/* Carries edits over to a flame whose file has changed. `old` and `fresh` are the file's flame
 * before and after, and `edited` was made from `old`. Each setting that the file left alone is
 * copied from `edited` to `fresh`; the size and the view go all together or not at all. Xforms are
 * paired by their places, if all three have as many. Variations, xaos, the palette, curves and any
 * further layers stay those of `fresh`. Returns false if an edited xform could not be paired. */
bool cuflame_flame_merge_edits(cuflame_flame *fresh, const cuflame_flame *old,
                               const cuflame_flame *edited);

/* Whether the flame can be rendered: every number in its range, and no limit passed. */
bool cuflame_flame_validate(const cuflame_flame *flame, cuflame_error *error);

/* The same, and whether its variations' figures can be built and their formulas parsed. That takes
 * as long as it does before a render. */
bool cuflame_flame_check(const cuflame_flame *flame, cuflame_error *error);

/* 1, unless it is one of JWildfire's with more. The shape that analysis and framing see is
 * that of the first. */
int cuflame_flame_visible_layers(const cuflame_flame *flame);

/* Whether it has JWildfire's motion curves, which an animation of it alone follows. */
bool cuflame_flame_has_motion_curves(const cuflame_flame *flame);

/* The flame and its credits as XML that reads back to the same picture. Fails for a flame that is
 * not valid. Release it with free(). */
char *cuflame_flame_to_xml(const cuflame_flame *flame, cuflame_error *error);

/* ---- Editing ----
 *
 * Every number of a flame has a path, such as "gamma", "center.x", "xform.2.julian_power" or
 * "layer.1.final.0.coefs.4": see docs/paths.md. A call that fails leaves the flame as it was, and
 * its message quotes the path and suggests the nearest one. */

/* One linear xform, a built-in palette and an HD picture, to begin from. */
cuflame_flame *cuflame_flame_blank(cuflame_error *error);

/* Copies the name. Fails if it is not UTF-8 that XML can hold. */
bool cuflame_flame_rename(cuflame_flame *flame, const char *name, cuflame_error *error);

/* A variation that an xform lacks has the weight 0, and setting a weight adds it. It stays at the
 * weight 0, with its parameters, until it is removed. A value outside the number's range fails, but
 * only cuflame_flame_validate checks the flame as a whole. */
bool cuflame_flame_get(const cuflame_flame *flame, const char *path, double *value,
                       cuflame_error *error);
bool cuflame_flame_set(cuflame_flame *flame, const char *path, double value, cuflame_error *error);

/* Takes "PATH=V", "PATH+=V" or "PATH*=V". V is a number, or one of the path's words. */
bool cuflame_flame_assign(cuflame_flame *flame, const char *assignment, cuflame_error *error);

typedef enum {
    CUFLAME_NUMBER_FIELD,     /* an attribute of a flame, a layer or an xform, or an item of one */
    CUFLAME_NUMBER_VARIATION, /* a variation's weight */
    CUFLAME_NUMBER_PARAMETER, /* of the variation that was listed last */
    CUFLAME_NUMBER_DERIVED    /* another view of other numbers, such as an xform's `turn` */
} cuflame_number_kind;

typedef struct {
    char path[192];
    double value;
    double usual;             /* its default */
    double low, high;         /* both included; infinite where it has no bound */
    const char *const *words; /* NULL, or static names for the values 0, 1 and on, ending in NULL */
    cuflame_number_kind kind;
    bool whole;
    bool is_whole_elsewhere; /* other programs round it, as they do julian_power */
    bool keeps_samples;      /* a render of the flame need only be developed again */
} cuflame_number;

bool cuflame_flame_describe(const cuflame_flame *flame, const char *path, cuflame_number *number,
                            cuflame_error *error);

/* Returns false to end the listing. */
typedef bool (*cuflame_number_visitor)(void *user, const cuflame_number *number);

/* Visits the numbers of a part, such as "xform.2" or "layer.1", or with "" or NULL all of them.
 * Of the variations it has those in use, each followed by its parameters. `visit` must not edit the
 * flame. */
bool cuflame_flame_list(const cuflame_flame *flame, const char *part, cuflame_number_visitor visit,
                        void *user, cuflame_error *error);

/* A row of parts is "xform", "final" or "layer", and the first two may follow "layer.N.". The
 * count of any other path is 0. */
int cuflame_flame_count(const cuflame_flame *flame, const char *row);

/* Both append to the row: a linear xform, or a layer of one; or a copy of a part, such as
 * "xform.2", with its xaos to and from. Only JWildfire's flames may have several finals or layers.
 */
bool cuflame_flame_add(cuflame_flame *flame, const char *row, cuflame_error *error);
bool cuflame_flame_duplicate(cuflame_flame *flame, const char *part, cuflame_error *error);

/* Removes a part, or a variation, such as "xform.2.julian". A layer's last xform must stay, and so
 * must the last visible layer. */
bool cuflame_flame_remove(cuflame_flame *flame, const char *part, cuflame_error *error);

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

/* Both take flame XML, plain or gzipped, or a PNG that cuflame, flam3, Fractorium or Apophysis-j
 * wrote. Of a saved state they read only the flame, with a warning. They fail if the file cannot be
 * read, is over a limit or holds no flame; a bad flame fails only its entry. The path "-" is
 * standard input. `options` may be NULL. Messages leave the file's name to the caller. */
cuflame_pack *cuflame_pack_read(const char *path, const cuflame_read_options *options,
                                cuflame_error *error);
cuflame_pack *cuflame_pack_parse(const void *bytes, size_t size,
                                 const cuflame_read_options *options, cuflame_error *error);
void cuflame_pack_free(cuflame_pack *pack);

int cuflame_pack_count(const cuflame_pack *pack);
/* NULL if there is no such index. A flame that a file's end cuts short is an entry that failed. */
const cuflame_entry *cuflame_pack_entry(const cuflame_pack *pack, int index);

/* Whether CUFLAME_REPLACE_PREVIEW_QUALITY takes this quality, in an entry's dialect, for that of an
 * editor's preview. */
bool cuflame_is_preview_quality(double quality, const char *dialect);

/* cuflame_pack_read, for a pack that also holds the text of each flame, to copy it as it is. */
cuflame_pack *cuflame_pack_read_with_texts(const char *path, cuflame_error *error);
/* In UTF-8, from the flame's start tag to its end tag, even if it cannot be rendered. NULL in any
 * other pack, and for a flame that is cut short, is over a limit, or has bytes that are not valid
 * in the file's encoding. */
const char *cuflame_pack_text(const cuflame_pack *pack, int index);

/* Gives the seed that a PNG holds beside its flame: see cuflame_write_options. Else false. */
bool cuflame_pack_seed(const cuflame_pack *pack, uint64_t *seed);

/* AUTO takes single, which is faster, where a short trial finds that it draws double's picture. */
typedef enum {
    CUFLAME_PRECISION_AUTO,
    CUFLAME_PRECISION_SINGLE,
    CUFLAME_PRECISION_DOUBLE
} cuflame_precision;

/* What a PNG's text "cuflame_precision" says: "single" or "double". Else AUTO. The programs store
 * it if they were asked for a precision; the library's writer does not add it by itself. */
cuflame_precision cuflame_pack_precision(const cuflame_pack *pack);

/* PLAIN plots every step of the chaos game, few of which land in a close view. AIMED steers its
 * steps into the view, and converges to the same picture. AUTO aims where that pays. */
typedef enum { CUFLAME_SAMPLER_AUTO, CUFLAME_SAMPLER_PLAIN, CUFLAME_SAMPLER_AIMED } cuflame_sampler;

/* The same for the text "cuflame_sampler", which is "plain" or "aimed". */
cuflame_sampler cuflame_pack_sampler(const cuflame_pack *pack);

/* About how many bytes of memory the pack and its flames take. */
uint64_t cuflame_pack_memory(const cuflame_pack *pack);

/* The settings of a flame that a caller is going to replace, as bits. */
typedef enum {
    CUFLAME_REPLACE_SIZE = 1 << 0,
    CUFLAME_REPLACE_VIEW = 1 << 1, /* centre, scale, zoom and rotation */
    CUFLAME_REPLACE_QUALITY = 1 << 2,
    CUFLAME_REPLACE_SUPERSAMPLE = 1 << 3,
    CUFLAME_REPLACE_BRIGHTNESS = 1 << 4,
    CUFLAME_REPLACE_GAMMA = 1 << 5,
    CUFLAME_REPLACE_VIBRANCY = 1 << 6,
    CUFLAME_REPLACE_BACKGROUND = 1 << 7,
    CUFLAME_REPLACE_PALETTE = 1 << 8,
    /* This one the reader replaces itself. Editors save the quality of their preview, so a flame
     * in any dialect but flam3's and cuflame's gets 200 for a quality under 50, and a warning. It
     * does nothing beside CUFLAME_REPLACE_QUALITY. */
    CUFLAME_REPLACE_PREVIEW_QUALITY = 1 << 9,
    /* And this one: the zoom goes into the scale, where it does not multiply the samples. */
    CUFLAME_REPLACE_ZOOM = 1 << 10
} cuflame_replacement;

/* cuflame_pack_read and cuflame_pack_parse, but a fault in a setting that is to be replaced does
 * not fail its flame, which gets a default there. A size stays as it is, since the view depends on
 * it, or is 0 by 0 if it cannot be read: validate the flame after replacing it. */
cuflame_pack *cuflame_pack_read_replacing(const char *path, const cuflame_read_options *options,
                                          unsigned replaced, cuflame_error *error);
cuflame_pack *cuflame_pack_parse_replacing(const void *bytes, size_t size,
                                           const cuflame_read_options *options, unsigned replaced,
                                           cuflame_error *error);

/* ---- The variation table ---- */

typedef struct {
    const char *name;   /* a file may put "pre_" or "post_" before it */
    const char *family; /* "flam3" for flam3's own */
    int parameter_count;
} cuflame_variation_info;

typedef struct {
    char attribute[64];   /* its name in files, such as "julian_power" */
    double default_value; /* when a file gives none */
    bool whole;           /* a whole number is expected */
} cuflame_parameter_info;

/* Both count from 0 and return false past the end. Variations are in the order of their names, so
 * an index holds only within one release. */
bool cuflame_variation_describe(int variation, cuflame_variation_info *info);
bool cuflame_parameter_describe(int variation, int parameter, cuflame_parameter_info *info);

/* For suggesting a variation, a palette or any other name: `word` if `typed` could be a slip for
 * it, and is nearer to it than to `best`. Otherwise `best`, which may be NULL. */
const char *cuflame_nearer_word(const char *typed, const char *word, const char *best);

/* ---- Devices ---- */

typedef struct cuflame_device cuflame_device;

typedef struct {
    char name[16];         /* "cpu" or "cuda:N" */
    char description[160]; /* the hardware */
    uint64_t memory;       /* bytes; for the CPU, within a container's limit */
} cuflame_device_info;

/* Describes up to `capacity` devices, the CPU first, and returns how many there are. If no GPU
 * is among them, `why_no_gpu` says why. */
int cuflame_device_list(cuflame_device_info *devices, int capacity, cuflame_error *why_no_gpu);

/* Opens "cpu", "cuda" or "cuda:N". `threads` is for the CPU; 0 means all cores. A device serves
 * one render at a time and keeps its buffers for the next. Open it twice for two at once. */
cuflame_device *cuflame_device_open(const char *name, int threads, cuflame_error *error);
void cuflame_device_free(cuflame_device *device);
const cuflame_device_info *cuflame_device_describe(const cuflame_device *device);

/* Whether the user has asked to stop. Any thread may call it, and several at once. */
typedef bool (*cuflame_stopped)(void *user);

/* Starting and developing a render have no progress function. With `stopped`, they ask it once
 * they have lasted 0.3 s, and may fail with CUFLAME_CANCELLED. NULL lets them always finish. */
void cuflame_device_heed(cuflame_device *device, cuflame_stopped stopped, void *user);

/* ---- Choosing a device ---- */

/* The devices that may do a piece of work, in the order in which they are tried. Each is opened
 * when it is needed, and keeps its buffers from one picture to the next. */
typedef struct cuflame_device_choice cuflame_device_choice;

/* `name` and `threads` are as for cuflame_device_open, and a device that is named is never
 * replaced. "auto" or NULL stands for each GPU in turn and then the CPU. The first device begins to
 * get ready now, so call this before reading files. If none opens, each use of the choice says why.
 * NULL for want of memory. */
cuflame_device_choice *cuflame_device_choice_new(const char *name, int threads);
void cuflame_device_choice_free(cuflame_device_choice *choice);

typedef enum {
    CUFLAME_NOTICE_WARNING,  /* something was lost or left out, and the work goes on */
    CUFLAME_NOTICE_NO_GPU,   /* why "auto" took the CPU where a GPU was to be expected; said once */
    CUFLAME_NOTICE_FALLBACK, /* another device takes over from a GPU */
} cuflame_notice;

/* Gets one line for the user, on the thread of the call that has something to say. */
typedef void (*cuflame_listener)(void *user, cuflame_notice kind, const char *message);

/* For CUFLAME_NOTICE_NO_GPU and CUFLAME_NOTICE_FALLBACK. Warnings go to a request's listener. */
void cuflame_device_choice_set_listener(cuflame_device_choice *choice, cuflame_listener listener,
                                        void *user);

/* The device that is tried first now, as the choice owns it. Fails if none could be opened. */
const cuflame_device_info *cuflame_device_choice_describe(const cuflame_device_choice *choice,
                                                          cuflame_error *error);

/* All that one picture or analysis needs of a device. `error` is never NULL. */
typedef bool (*cuflame_device_work)(void *user, cuflame_device *device, cuflame_error *error);

/* For work other than cuflame_request_run, which does this itself. Work that fails with
 * CUFLAME_DEVICE_FAILED or CUFLAME_OUT_OF_MEMORY is begun again on the next device. A device that
 * has failed gets no more work, unless it is the last, while one that lacked memory is tried again
 * the next time. Work that succeeds may leave a render open: free that before the choice is used
 * again, or freed. If the device fails under that render later, using the choice again finds
 * another. */
bool cuflame_device_choice_use(cuflame_device_choice *choice, cuflame_device_work work, void *user,
                               cuflame_error *error);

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

/* In bytes; 0 if there is no such format. */
size_t cuflame_pixel_size(cuflame_pixel_format format);
/* The pixels start at zero. */
cuflame_image *cuflame_image_new(int width, int height, cuflame_pixel_format format,
                                 cuflame_error *error);
void cuflame_image_free(cuflame_image *image);

/* ---- Writing files ----
 *
 * A file is written under a temporary name and renamed when it is whole, and missing folders are
 * made. A link is followed, even one that dangles. Devices, pipes and "-", which is standard
 * output, are written straight: ignore SIGPIPE to get a closed pipe as an error. Messages name the
 * file. */

bool cuflame_file_save(const char *path, const void *bytes, size_t size, cuflame_error *error);

/* Makes the folders of `path`, and fails if a file there could not be written. */
bool cuflame_file_check(const char *path, cuflame_error *error);

/* cuflame_file_check, which also gives the absolute path of the file that a write to `path` makes
 * or replaces: links are followed, even to a file that is not there yet. A stream keeps its path.
 * Release it with free(). */
char *cuflame_file_target(const char *path, cuflame_error *error);

/* A draft is a file that the caller has written, as by another program, before it gets its name.
 * This gives a fresh hidden path for one, beside the file that `path` leads to. It makes the
 * folders but no file. NULL for want of memory. Release it with free(). */
char *cuflame_draft_path(const char *path);

/* Renames the draft to the file that `path` leads to, whose permissions it takes. It refuses a
 * stream. A draft that is not kept is the caller's to remove. */
bool cuflame_draft_keep(const char *draft, const char *path, cuflame_error *error);

typedef enum {
    CUFLAME_CONTENT_FLAMES,
    CUFLAME_CONTENT_PICTURE, /* or a video */
    CUFLAME_CONTENT_STATE
} cuflame_content;

/* cuflame_file_check for a file that is to hold `content`. It also fails if the file there holds
 * one of the other two, or if a state would replace anything but a state or an empty file. The
 * calls that write pictures and states check this themselves. */
bool cuflame_file_check_for(const char *path, cuflame_content content, cuflame_error *error);

/* Removes the temporary files of all writes under way in this process, which then fail. It is for a
 * program that is about to end, and may be called from a signal handler. */
void cuflame_files_abandon(void);

/* Whether `path` is written straight, so that what is sent there twice arrives twice. */
bool cuflame_file_is_stream(const char *path);

typedef enum {
    CUFLAME_FILE_UNKNOWN,
    CUFLAME_FILE_PNG,  /* RGB8, RGBA8, RGB16 or RGBA16 */
    CUFLAME_FILE_JPEG, /* RGB8 */
    CUFLAME_FILE_EXR,  /* RGB_FLOAT or RGBA_FLOAT */
    CUFLAME_FILE_PPM   /* RGB8 or RGB16 */
} cuflame_file_format;

/* By the extension, in any letter case. */
cuflame_file_format cuflame_file_format_of(const char *path);

typedef struct {
    const char *key; /* 1 to 79 characters of ASCII */
    const char *value;
} cuflame_text;

typedef struct {
    cuflame_file_format format; /* UNKNOWN: by the path's extension */
    int threads;                /* 0 means all cores; the file's bytes do not depend on it */
    int jpeg_quality;           /* 1 to 100; 0 means 95 */
    double dpi;                 /* up to 65535; 0 leaves the size in print open */
    /* Unless it is NULL, the flame is stored as the text "flam3_genome" and the seed as
     * "cuflame_seed". PNG and EXR hold these, and JPEG and PPM only the further texts: see
     * cuflame_picture_text. */
    const cuflame_flame *flame;
    uint64_t seed;
    const cuflame_text *texts;
    int text_count;
} cuflame_write_options;

/* `options` may be NULL in all of these, and need not outlive the call. */
bool cuflame_image_save(const cuflame_image *image, const char *path,
                        const cuflame_write_options *options, cuflame_error *error);

/* A further text of a picture file, or NULL if it has none under `key`. Of a PNG only texts under
 * 1024 bytes are found. A PPM has its texts as extended attributes, "user.cuflame.KEY", where the
 * disk takes those. Reads no pipe. Release it with free(). */
char *cuflame_picture_text(const char *path, const char *key);

/* A picture file that takes its rows a few at a time. */
typedef struct cuflame_writer cuflame_writer;

/* Finds what would stop the picture from being written, short of a full disk, so that a long
 * render need not be lost to it. Makes the folders but no file. */
bool cuflame_writer_check(const char *path, int width, int height, cuflame_pixel_format format,
                          const cuflame_write_options *options, cuflame_error *error);
cuflame_writer *cuflame_writer_open(const char *path, int width, int height,
                                    cuflame_pixel_format format,
                                    const cuflame_write_options *options, cuflame_error *error);
/* Appends rows of the picture's width and format. With its last row the file gets its name. */
bool cuflame_writer_add(cuflame_writer *writer, const cuflame_image *rows, cuflame_error *error);
/* Ends an unfinished file with empty rows, and gives it the name `path`, in the same folder, in
 * place of its own. Fails for a stream. */
bool cuflame_writer_cut_short(cuflame_writer *writer, const char *path, cuflame_error *error);
/* Removes the file if it is not whole. */
void cuflame_writer_free(cuflame_writer *writer);

/* ---- Rendering step by step ---- */

/* A histogram on a device, which gathers samples and can be developed at any time. It comes from
 * cuflame_request_start. */
typedef struct cuflame_render cuflame_render;

/* How a GPU reaches a variation: by a switch or a table of functions in a kernel that is built in,
 * or in a kernel that is compiled for the flame. AUTO compiles where that pays. */
typedef enum {
    CUFLAME_DISPATCH_AUTO,
    CUFLAME_DISPATCH_SWITCH,
    CUFLAME_DISPATCH_POINTER,
    CUFLAME_DISPATCH_JIT
} cuflame_dispatch;

/* Called several times a second with the share done, 0 to 1. Returns false to cancel. */
typedef bool (*cuflame_progress)(void *user, double share);

typedef struct {
    cuflame_dispatch dispatch; /* as chosen, never AUTO; POINTER on the CPU */
    cuflame_precision precision;
    uint64_t samples;        /* iterations done after warm-up, on screen or not */
    uint64_t samples_wanted; /* cuflame_flame_samples at the quality */
    double escaped;          /* the share of all steps that went to infinity and were taken again */
    double iterate_seconds;
    double develop_seconds; /* of the latest cuflame_render_develop */
} cuflame_render_status;

/* Sums over the histogram, in hits weighted by opacity. */
typedef struct {
    double hits;
    double peak;      /* in the fullest bin */
    double on_screen; /* the share of the samples that hit the picture */
    double covered;   /* the share of the picture's bins that were hit */
} cuflame_density;

typedef struct {
    cuflame_sampler sampler; /* the one used, never AUTO */
    /* NULL, or a static text: why it is plain although the request allowed aiming. */
    const char *reason;
    double worth; /* the plain samples that the histogram stands for */
} cuflame_sampler_status;

/* Free a render before its device, and before starting another there. */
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

/* The same without what can take long: density estimation, the wide filter of one of JWildfire's
 * flames, and a solid's depth of field and fine occlusion. It is never cancelled. */
bool cuflame_render_draft(cuflame_render *render, const cuflame_tone *tone, cuflame_image *image,
                          cuflame_error *error);

cuflame_render_status cuflame_render_describe(const cuflame_render *render);
cuflame_sampler_status cuflame_render_sampler(const cuflame_render *render);
bool cuflame_render_density(cuflame_render *render, cuflame_density *density, cuflame_error *error);

/* ---- Exposure ---- */

#define CUFLAME_USUAL_BRIGHTNESS 4.0

/* Finds the density factor that exposes the samples so far well, at the usual
 * brightness. It depends little on the picture's size or quality. It is 0 where there is nothing to
 * measure: for a solid, and for a view without hits. Reads the histogram once. */
bool cuflame_render_meter(cuflame_render *render, double *density_factor, cuflame_error *error);

/* Replaces the flame's, for the pictures and states to come. It must be finite and above 0. */
bool cuflame_render_set_density_factor(cuflame_render *render, double density_factor,
                                       cuflame_error *error);

/* ---- Animation ---- */

/* A flame for every time, which is counted in frames. Once it has its sweeps it never changes, so
 * threads may share it. */
typedef struct cuflame_animation cuflame_animation;

typedef enum {
    CUFLAME_ANIMATE_KEYS,          /* each flame is a key at its own `time`, as in flam3-animate */
    CUFLAME_ANIMATE_LOOP,          /* the first flame makes one seamless turn */
    CUFLAME_ANIMATE_MORPH,         /* each flame turns into the next */
    CUFLAME_ANIMATE_LOOP_AND_MORPH /* each flame loops, and then turns into the next */
} cuflame_animation_kind;

typedef struct {
    int first, count;
} cuflame_frames;

/* Copies the flames; every frame has the first one's size. The animation lasts `frames` frames,
 * which its loops and morphs share equally. Keys are stretched to that length, or keep their own
 * times if it is 0; a lone key with JWildfire's motion curves follows those. Fails if a flame is
 * not valid, the times of keys do not rise, a morph has only one flame, or the flames differ in how
 * many layers they have or which they hide. */
cuflame_animation *cuflame_animation_new(cuflame_animation_kind kind,
                                         const cuflame_flame *const *flames, int count, int frames,
                                         cuflame_error *error);
void cuflame_animation_free(cuflame_animation *animation);

/* How a flight is made, as bits. */
typedef enum {
    CUFLAME_FLIGHT_LOOP = 1 << 0,           /* the xforms make one turn on each leg */
    CUFLAME_FLIGHT_NO_BLUR = 1 << 1,        /* whatever the shots ask for */
    CUFLAME_FLIGHT_OWN_BRIGHTNESS = 1 << 2, /* no shot is given the usual one */
    CUFLAME_FLIGHT_OWN_EXPOSURE = 1 << 3    /* nor is any frame metered */
} cuflame_flight_option;

/* A flight of the camera through two or more shots, at an even speed: see docs/animation.md. Its
 * first frame is the first shot, and its last frame the last. cuflame_request_run meters the frames
 * of a deep flight, more so the deeper they are, and a deep shot without a density factor gets the
 * usual brightness. To tell which are deep, it samples each as cuflame_flame_auto_frame does. */
cuflame_animation *cuflame_animation_new_flight(const cuflame_flame *const *shots, int count,
                                                int frames, unsigned options, cuflame_error *error);

/* How far that is, in doublings of the scale. The shots must be valid. */
double cuflame_flight_length(const cuflame_flame *const *shots, int count);

typedef enum {
    CUFLAME_SWEEP_ONE_WAY,       /* evenly, from the first frame to the last */
    CUFLAME_SWEEP_THERE_AND_BACK /* eased, and so that the film repeats without a seam */
} cuflame_sweep;

/* Moves the number at a path of every key over the film, after the sweeps so far. A whole number
 * goes in steps between whole ends. Fails, leaving the animation as it was, if a key lacks the path
 * or cannot take an end, if the path is swept already, or if it would change the size. */
bool cuflame_animation_add_sweep(cuflame_animation *animation, const char *path, double from,
                                 double to, cuflame_sweep sweep, cuflame_error *error);

/* At least one frame. They stop one short of the end, so that a loop repeats without a pause. Only
 * a flight reaches its end in the last frame. */
cuflame_frames cuflame_animation_frames(const cuflame_animation *animation);

/* The flame at a time, which need not be whole. A time outside the animation gives its end. */
cuflame_flame *cuflame_animation_flame(const cuflame_animation *animation, double time,
                                       cuflame_error *error);

typedef struct {
    bool is_still;
    const char *message; /* a whole warning, "the loop ...", or empty; never to be freed */
} cuflame_stillness;

/* Says whether the flame's loop is a still picture, or nearly so, and why. It compares a few small
 * renders from fixed seeds, which it makes on the calling thread. */
bool cuflame_flame_explain_still_loop(const cuflame_flame *flame, cuflame_stillness *stillness,
                                      cuflame_error *error);

/* ---- Stopping on time or noise ---- */

typedef struct {
    double seconds; /* from the call on; 0 for no budget */
    /* The root mean square of the picture's random error over all pixels and channels, in 8-bit
     * levels, with the flame's own tone. At least 0.01, or 0 to measure nothing. */
    double noise;
    bool within_quality; /* stop at the flame's quality too; else go on past it */
} cuflame_goal;

typedef enum { CUFLAME_STOP_QUALITY, CUFLAME_STOP_TIME, CUFLAME_STOP_NOISE } cuflame_stop;

typedef struct {
    cuflame_stop stop; /* which came first */
    double quality;    /* as reached */
    double noise;      /* the estimate, or -1 if none was made */
} cuflame_outcome;

/* cuflame_render_run, but to a goal; with neither seconds nor noise the two are the same. The
 * quality reached becomes the render's own, so a state saved afterwards is a finished one. A stop
 * on noise repeats for a seed unless the budget came close. `outcome` may be NULL, and is filled
 * in after a cancel too. */
bool cuflame_render_run_until(cuflame_render *render, const cuflame_goal *goal,
                              cuflame_progress progress, void *user, cuflame_outcome *outcome,
                              cuflame_error *error);

/* ---- Saved states ---- */

/* An open state file: a flame and its histogram, which stays on the disk. The file may be
 * replaced while it is open. */
typedef struct cuflame_state cuflame_state;

typedef struct {
    const cuflame_flame *flame; /* owned by the state */
    uint64_t seed;              /* of its first render */
    uint64_t samples;
} cuflame_state_info;

/* Writes the render's state, which gets its name only when it is whole and on the disk. The
 * progress function may call it. A frame with motion blur cannot be saved. */
bool cuflame_render_save(cuflame_render *render, const char *path, cuflame_error *error);

/* Whether `path` is a plain file that begins like a state of any version. Reads no pipe. */
bool cuflame_file_is_state(const char *path);

/* Refuses a foreign, newer or truncated file, or a damaged head; damage to the histogram shows
 * when that is read. Messages leave the file's name to the caller. */
cuflame_state *cuflame_state_open(const char *path, cuflame_error *error);
void cuflame_state_free(cuflame_state *state);
cuflame_state_info cuflame_state_describe(const cuflame_state *state);

/* Reads the whole histogram, and fails if it is damaged. Needs no device and little memory. */
bool cuflame_state_verify(const cuflame_state *state, cuflame_error *error);

/* Whether two flames fill the same histogram, so that a state of one serves the other: they may
 * differ in name, tone, quality and whatever else leaves the samples alone. If not, `why_not` names
 * a difference. */
bool cuflame_flames_share_histogram(const cuflame_flame *a, const cuflame_flame *b,
                                    cuflame_error *why_not);

/* Writes the sum of states to `output`, which may be one of them. It has the first one's tone and
 * the quality of all together. Refuses other flames and repeated seeds, also those inside earlier
 * merges. Needs no device and little memory. Messages name the files. */
bool cuflame_state_merge(const char *const *paths, int count, const char *output,
                         cuflame_error *error);

/* ---- Memory ---- */

/* Keeps later renders under this many bytes, or with 0 under what the device has free. The limit
 * counts the histogram, one developed picture, and an allowance for the rest of a program that
 * writes picture files, but not the caller's packs. */
void cuflame_device_limit_memory(cuflame_device *device, uint64_t bytes);

/* Whether the picture can be made in one piece. If not, `why_not` gives the sizes. */
bool cuflame_render_fits(cuflame_device *device, const cuflame_flame *flame,
                         cuflame_pixel_format format, cuflame_error *why_not);

/* ---- Requests ----
 *
 * A request says what picture is wanted, and how. It borrows what its setters are given, which must
 * last until the request has been run or started. The setters cannot fail: a wrong value is refused
 * by the run. NULL or 0 takes a setting back. Running leaves a request as it was, so it can be
 * changed and run again, and threads may share it. */

typedef struct cuflame_request cuflame_request;

/* NULL for want of memory. */
cuflame_request *cuflame_request_new(void);
void cuflame_request_free(cuflame_request *request);

/* What to render: a flame, or a state, or an animation at a time, with its motion blur.
 *
 * A state's samples are kept, on any device, and only what the quality still lacks is added, from
 * random numbers that the state has not used, whatever the seed. A flame beside a state gives it
 * another tone or quality, and is refused unless cuflame_flames_share_histogram holds. */
void cuflame_request_set_flame(cuflame_request *request, const cuflame_flame *flame);
void cuflame_request_set_state(cuflame_request *request, const cuflame_state *state);
void cuflame_request_set_animation(cuflame_request *request, const cuflame_animation *animation,
                                   double time);

/* The same seed gives the same pixels on one kind of device; 0 is a seed too. Until one is set, a
 * state has its own, and anything else the default. */
#define CUFLAME_DEFAULT_SEED 1
void cuflame_request_set_seed(cuflame_request *request, uint64_t seed);

/* How a GPU reaches a variation. The CPU has one way. */
void cuflame_request_set_dispatch(cuflame_request *request, cuflame_dispatch dispatch);
void cuflame_request_set_precision(cuflame_request *request, cuflame_precision precision);

/* A flame that cannot be aimed at is sampled plainly, and cuflame_sampler_status says why. */
void cuflame_request_set_sampler(cuflame_request *request, cuflame_sampler sampler);

/* Lays a GPU's kernels out as for a card with this much shared memory in a block, to time or test
 * that card's way. It is 48 KiB at the least, and at most what the card has. The noise may differ.
 */
void cuflame_request_set_shared_memory(cuflame_request *request, uint64_t bytes);

/* Ends the run with CUFLAME_CANCELLED once `stopped` says so. It is asked between passes, and by
 * starting and developing as in cuflame_device_heed, whose function it replaces. */
void cuflame_request_set_stop(cuflame_request *request, cuflame_stopped stopped, void *user);

/* Starts a render that the caller advances and develops, as a live preview does. It takes the
 * settings above this call, keeps a copy of the flame, and goes on asking `stopped` while it
 * develops. To fall back from a GPU, start it within cuflame_device_choice_use. */
cuflame_render *cuflame_request_start(const cuflame_request *request, cuflame_device *device,
                                      cuflame_error *error);

/* The default is CUFLAME_RGB8. */
void cuflame_request_set_format(cuflame_request *request, cuflame_pixel_format format);

/* Iterates to a budget of time or a level of noise: the arguments are those of a cuflame_goal. */
void cuflame_request_set_goal(cuflame_request *request, double seconds, double noise,
                              bool within_quality);

/* As in cuflame_device_limit_memory, for each device that tries the picture. */
void cuflame_request_set_memory_limit(cuflame_request *request, uint64_t bytes);

/* A picture that does not fit the memory is made in as few strips as do. They leave no seams, and
 * each costs the whole picture's iterations. The whole histogram never exists at once, so there is
 * no goal, no checkpoint, and no state after a cancel.
 *
 * With a `count` above 0 any picture is made that way, in at least so many strips, though never in
 * more than it has rows. */
void cuflame_request_set_strips(cuflame_request *request, int count);

/* Gets a strip. If it cannot take it, it fills in `error` and returns false. */
typedef bool (*cuflame_row_taker)(void *user, const cuflame_image *rows, cuflame_error *error);

/* Sends a picture that is made in strips to `take_rows`, from the top down, and not into the
 * result's image, where the memory limit would not count it. If a GPU fails halfway, `rewind_rows`
 * is to forget the rows so far, and the next device begins the picture again. Where it is NULL, as
 * for a pipe, the next device gives only the rows that are missing. A picture that is made in one
 * piece still goes into the result's image. */
void cuflame_request_set_rows(cuflame_request *request, cuflame_row_taker take_rows,
                              void (*rewind_rows)(void *user), void *user);

/* Saves the state at the end, after a cancel, and every `checkpoint_seconds`. For 0 the interval
 * grows from 5 s to 120 s, or further if saving would take over 5% of the time. If a GPU fails, the
 * next device goes on from the latest checkpoint. */
void cuflame_request_set_state_output(cuflame_request *request, const char *path,
                                      double checkpoint_seconds);

/* Called when the run's first state is whole on the disk and is about to replace whatever has its
 * name, which the guard may move aside. To refuse, it fills in `error` and returns false. */
typedef bool (*cuflame_state_guard)(void *user, const cuflame_state_info *state,
                                    cuflame_error *error);
void cuflame_request_set_state_guard(cuflame_request *request, cuflame_state_guard guard,
                                     void *user);

/* Gives the picture and its state the density factor of cuflame_render_meter. Strips take theirs
 * from a small render beforehand, and so does a goal of noise until the run ends. */
void cuflame_request_set_auto_exposure(cuflame_request *request, bool exposes);

/* Whether the result is to have the histogram's density, which takes one more pass over it. */
void cuflame_request_set_density(cuflame_request *request, bool wants_density);

/* Whether a cancelled run leaves the picture so far in the result's image. */
void cuflame_request_set_partial(cuflame_request *request, bool keeps_partial);

void cuflame_request_set_progress(cuflame_request *request, cuflame_progress progress, void *user);

/* For warnings, such as of a checkpoint that was lost. */
void cuflame_request_set_listener(cuflame_request *request, cuflame_listener listener, void *user);

/* ---- Looking ahead ----
 *
 * A batch can name its requests some pictures before it runs them. Their GPU kernels are then
 * compiled on other threads, into the cache on disk, and the aimed sampler's pilot is run for the
 * frames of an animation. This changes no pixel, and reports nothing. */

typedef struct cuflame_look_ahead cuflame_look_ahead;

/* For the device that the choice tries first. Free it before the choice. NULL if that device has
 * nothing to gain, or for want of memory; the next two calls then do nothing. */
cuflame_look_ahead *cuflame_look_ahead_new(const cuflame_device_choice *choice);

/* Returns at once. It copies the request and its flame; an animation must outlast the look-ahead.
 * The request's functions are not called, and a request with a state is passed over. */
void cuflame_look_ahead_add(cuflame_look_ahead *ahead, const cuflame_request *request);

/* Drops what has not been begun, and waits for the rest. */
void cuflame_look_ahead_free(cuflame_look_ahead *ahead);

/* ---- Results ---- */

typedef struct cuflame_result cuflame_result;

/* Makes the picture on the first device that can. If the state cannot be written or the rows are
 * not taken, the other is still finished before the call fails. `*result` is set after a failure
 * too, and is NULL only for want of memory. `result` may be NULL. */
bool cuflame_request_run(const cuflame_request *request, cuflame_device_choice *choice,
                         cuflame_result **result, cuflame_error *error);
void cuflame_result_free(cuflame_result *result);

/* What the calls below point to belongs to the result. */

/* NULL if there is no picture, or if it went to `take_rows`. */
const cuflame_image *cuflame_result_image(const cuflame_result *result);

/* The device that had the picture last. NULL if no render was begun there, and for strips that were
 * not finished. */
const cuflame_device_info *cuflame_result_device(const cuflame_result *result);

/* Samples count once, and seconds are summed over the strips. All zero if no render was begun. */
cuflame_render_status cuflame_result_status(const cuflame_result *result);
cuflame_sampler_status cuflame_result_sampler(const cuflame_result *result);

/* NULL unless the request asked for it, and the run is finished. */
const cuflame_density *cuflame_result_density(const cuflame_result *result);

/* What auto-exposure chose, or 0 if it chose none. Strips have it before the first rows are given,
 * and `*result` of cuflame_request_run is set by then. */
double cuflame_result_density_factor(const cuflame_result *result);

/* NULL unless the iteration came to its end. */
const cuflame_outcome *cuflame_result_outcome(const cuflame_result *result);

/* 0 for a picture that was made in one piece. */
int cuflame_result_strips(const cuflame_result *result);

/* Whether the run came to its end: it succeeded, or failed only for one of the two losses. */
bool cuflame_result_is_finished(const cuflame_result *result);

/* Why the rows were not taken, and why the last state was not written. NULL for no such loss. */
const cuflame_error *cuflame_result_rows_loss(const cuflame_result *result);
const cuflame_error *cuflame_result_state_loss(const cuflame_result *result);

/* Whether the latest state was written, be it a checkpoint. */
bool cuflame_result_has_saved_state(const cuflame_result *result);

/* ---- Analysis ----
 *
 * These calls, and those for framing and blank pictures, sample the flame from a fixed seed, so
 * they give the same answer every time. */

/* What an xform does to the points that it is given. A figure that no point bears on is NaN, and so
 * is `turn` if the points' turns have no direction in common. */
typedef struct {
    double share;                    /* of the steps that take it */
    double singular_values[2];       /* the mean local stretch in the plane, largest first */
    double space_singular_values[3]; /* the same with z, for a flame that uses it */
    double contraction;              /* the geometric mean of the larger stretch */
    double turn;                     /* the mean, in degrees from the x axis toward the y axis */
    double mirrored;                 /* the share of its points at which it flips the plane */
} cuflame_xform_analysis;

typedef struct {
    double min_x, min_y, max_x, max_y;
} cuflame_bounds;

typedef struct {
    double x, y;      /* a unit vector */
    double deviation; /* the standard deviation along it */
} cuflame_axis;

/* The least distance between the sampled images of two xforms, before the final one. */
typedef struct {
    int first, second;
    double distance;
    bool touching; /* no wider than the spaces between the points of one image */
} cuflame_gap;

/* Shapes are those of the visible points, after the final xform and the 3D camera. */
typedef struct {
    const cuflame_xform_analysis *xforms;
    int xform_count;
    const cuflame_xform_analysis *final; /* or NULL */
    const cuflame_gap *gaps;             /* for each two xforms, among the 128 most used */
    int gap_count;
    double lyapunov;       /* the largest exponent: natural log, per step */
    double forgetful;      /* the share of the steps that ignore their point, which it leaves out */
    double dimension;      /* by box counting */
    double escapes;        /* the share of the steps that go to infinity */
    cuflame_bounds bounds; /* without the outliers */
    double mean_x, mean_y;
    cuflame_axis axes[2];    /* of the covariance, longest first */
    cuflame_density density; /* of a small render with the flame's view, of `density_samples` */
    uint64_t density_samples;
} cuflame_analysis;

/* The device must have no render open. */
cuflame_analysis *cuflame_flame_analyze(cuflame_device *device, const cuflame_flame *flame,
                                        cuflame_error *error);
void cuflame_analysis_free(cuflame_analysis *analysis);

/* ---- Framing ---- */

/* Sets the camera's centre, rotation and scale to show the whole attractor, with a margin. The
 * zoom becomes 0. It samples the flame on the calling thread. Fails, leaving the flame as it was,
 * if there is nothing to show: the flame diverges, collapses to a point or has no visible xform. */
bool cuflame_flame_auto_frame(cuflame_flame *flame, cuflame_error *error);

/* Whether the view is too close for double precision: a bin is smaller than a few steps between
 * doubles at the centre, or at the flame's own points. An ordinary view is passed at once, and a
 * deep one costs a small sample. The flame must be valid. */
bool cuflame_flame_is_past_precision(const cuflame_flame *flame);

/* ---- Blank pictures ---- */

typedef enum {
    CUFLAME_NOT_BLANK,
    CUFLAME_BLANK_OFF_CAMERA,
    CUFLAME_BLANK_DIVERGING,
    CUFLAME_BLANK_COLLAPSED,  /* to one point or a few, or too small to see */
    CUFLAME_BLANK_INVISIBLE,  /* no opacity, no brightness, or a black palette */
    CUFLAME_BLANK_FEW_SAMPLES /* the view is on the flame, but few samples reach it */
} cuflame_blank_reason;

typedef struct {
    cuflame_blank_reason reason;
    /* A whole warning, "the picture is blank: ..." or "the picture is thin: ...", or empty. */
    char message[256];
} cuflame_blank;

/* Says whether a picture of this flame is blank, or nearly so, and why. `image` is the picture,
 * or NULL to judge by a sample of the flame alone, which may miss a small view. A picture with
 * plenty in it is passed after a quick look; anything else costs about as much as framing. */
bool cuflame_flame_explain_blank(const cuflame_flame *flame, const cuflame_image *image,
                                 cuflame_blank *blank, cuflame_error *error);

/* That call takes the picture for the plain sampler's. This one is told which was used, since aimed
 * samples fill a view that no plain one reaches. */
bool cuflame_flame_explain_sampled(const cuflame_flame *flame, const cuflame_image *image,
                                   cuflame_sampler used, cuflame_blank *blank,
                                   cuflame_error *error);

/* ---- Palettes ---- */

/* One or more named palettes. */
typedef struct cuflame_palettes cuflame_palettes;

/* The library's own set, which needs no file. */
cuflame_palettes *cuflame_palettes_builtin(cuflame_error *error);
/* flam3's numbered palettes, from the file that its flames would take them from. An index is
 * flam3's number; one that the file lacks cannot be sampled or set. */
cuflame_palettes *cuflame_palettes_flam3(cuflame_error *error);
/* Reads a .ugr, .gradient, .map, .gpl or JASC .pal file, a file of flames or a PNG that holds one,
 * or any other PNG or JPEG as a picture. They are told apart by content. Messages leave the file's
 * name to the caller. */
cuflame_palettes *cuflame_palettes_read(const char *path, cuflame_error *error);
void cuflame_palettes_free(cuflame_palettes *palettes);

int cuflame_palettes_count(const cuflame_palettes *palettes);
/* Owned by the set; NULL if there is no such index. */
const char *cuflame_palettes_name(const cuflame_palettes *palettes, int index);

/* The red, green and blue, from 0 to 1, of `count` evenly spaced colours of one palette. */
bool cuflame_palettes_sample(const cuflame_palettes *palettes, int index, double (*rgb)[3],
                             int count, cuflame_error *error);

/* Replaces the colours of the flame's first layer by those of one palette. On failure the flame is
 * as it was. */
bool cuflame_flame_set_palette(cuflame_flame *flame, const cuflame_palettes *palettes, int index,
                               cuflame_error *error);

/* Gives a layer, counted from 0, the colours of a layer of another flame. */
bool cuflame_flame_copy_palette(cuflame_flame *flame, int layer, const cuflame_flame *from,
                                int from_layer, cuflame_error *error);

/* The red, green and blue, from 0 to 1, that the flame's palette gives a colour from 0 to 1. */
void cuflame_flame_palette_color(const cuflame_flame *flame, double color, double rgb[3]);

/* flam3's `apo_palette`: drops the palette's last entry, so that a colour is looked up at one less
 * than the number of entries, as in Apophysis. Each call drops one, but a flame with
 * `palette_ends_on_last`, which has that lookup already, stays as it is. */
void cuflame_flame_trim_palette(cuflame_flame *flame);

/* ---- Breeding ---- */

typedef struct {
    uint64_t seed; /* the same seed, parents and options give the same flame */
    /* Names between commas, such as "julian,spherical": new xforms use only these. NULL leaves
     * the choice open. */
    const char *variations;
    /* As in a <symmetry> element: N-fold, and mirrored too if negative. 1 is none. With 0 a
     * random flame has one by chance, and a child gets no new one. */
    int symmetry;
    /* The new flame takes one of these. With NULL a random flame takes a built-in palette, and a
     * child mostly keeps a parent's. */
    const cuflame_palettes *palettes;
    int palette_index; /* counted from 1; 0 leaves it to chance */
} cuflame_breeding_options;

/* Each tries candidates on one CPU thread, passes over the dull and the diverging, and returns
 * one that is framed and exposed. They fail if none shows a picture. `options` may be NULL.
 * A random flame is 1920x1080. A child has its first parent's size and sampling, and its notes
 * name its parents' makers. */
cuflame_flame *cuflame_flame_random(const cuflame_breeding_options *options, cuflame_error *error);
cuflame_flame *cuflame_flame_mutate(const cuflame_flame *parent,
                                    const cuflame_breeding_options *options, cuflame_error *error);
cuflame_flame *cuflame_flame_cross(const cuflame_flame *mother, const cuflame_flame *father,
                                   const cuflame_breeding_options *options, cuflame_error *error);

/* The families of random flames, such as "grand-julian", counted from 0. NULL past the end. */
const char *cuflame_recipe_name(int index);
const char *cuflame_recipe_summary(int index); /* one line */

typedef enum {
    CUFLAME_BACKDROP_ANY,
    CUFLAME_BACKDROP_DARK,
    CUFLAME_BACKDROP_LIGHT
} cuflame_backdrop;

/* cuflame_flame_random, of the families named between commas, or with NULL of all that go with the
 * options. Successive seeds take them in turn. */
cuflame_flame *cuflame_flame_from_recipe(const char *recipe, cuflame_backdrop backdrop,
                                         const cuflame_breeding_options *options,
                                         cuflame_error *error);

/* What a mutation may change, as bits. */
typedef enum {
    CUFLAME_MUTATE_AFFINES = 1 << 0,
    CUFLAME_MUTATE_VARIATIONS = 1 << 1, /* which an xform has, and their weights */
    CUFLAME_MUTATE_PARAMETERS = 1 << 2,
    CUFLAME_MUTATE_WEIGHTS = 1 << 3,   /* of the xforms, and xaos */
    CUFLAME_MUTATE_STRUCTURE = 1 << 4, /* which xforms there are, the final one included */
    CUFLAME_MUTATE_COLORS = 1 << 5,    /* of the xforms */
    CUFLAME_MUTATE_PALETTE = 1 << 6,
    /* Beside a bit that changes the shape, and above a strength of 0.3, the new shape may be framed
     * and exposed anew. Without such a bit, the view itself moves. */
    CUFLAME_MUTATE_CAMERA = 1 << 7,
    CUFLAME_MUTATE_ANYTHING = (1 << 8) - 1
} cuflame_mutation;

/* cuflame_flame_mutate, by a strength above 0 and up to 1, in the `aspects` alone, which are bits
 * of cuflame_mutation. Fails if the parent has none of them to change. */
cuflame_flame *cuflame_flame_mutate_within(const cuflame_flame *parent, double strength,
                                           unsigned aspects,
                                           const cuflame_breeding_options *options,
                                           cuflame_error *error);

/* A hash of the xforms, without their colours. Twins have the same, whatever their names, views and
 * palettes. Two parents have only so many crosses of some kinds, so different seeds can give twins.
 * It holds only within one release. */
uint64_t cuflame_flame_fingerprint(const cuflame_flame *flame);

/* ---- Frozen calls ----
 *
 * Ways to start a render that requests have superseded. Each fills in a request, and works in every
 * later release, but gets no new settings. They sample plainly, unless they carry on a state that
 * was aimed. */

typedef struct {
    uint64_t seed;
    cuflame_dispatch dispatch; /* how a GPU reaches a variation; the CPU has one way */
    cuflame_precision precision;
} cuflame_render_options;

/* CUFLAME_DEFAULT_SEED, and AUTO for the rest. Options that start from zero have the seed 0. */
cuflame_render_options cuflame_render_defaults(void);

/* cuflame_request_start for a flame. `options` may be NULL. */
cuflame_render *cuflame_render_start(cuflame_device *device, const cuflame_flame *flame,
                                     const cuflame_render_options *options, cuflame_error *error);

/* The same for an animation at a time. */
cuflame_render *cuflame_animation_render_start(cuflame_device *device,
                                               const cuflame_animation *animation, double time,
                                               const cuflame_render_options *options,
                                               cuflame_error *error);

/* The same for a state, with a `flame` beside it or NULL. NULL `options` take the state's seed. */
cuflame_render *cuflame_state_resume(cuflame_device *device, const cuflame_state *state,
                                     const cuflame_flame *flame,
                                     const cuflame_render_options *options, cuflame_error *error);

typedef struct {
    /* What to render: a flame, a state (with `flame` as for cuflame_state_resume), or an animation
     * at a time, with its motion blur. Leave the others NULL. */
    const cuflame_flame *flame;
    const cuflame_state *state;
    const cuflame_animation *animation;
    double time;

    cuflame_pixel_format format;
    /* Gets all rows, from the top down. To end the render it fills in `error` and returns false. */
    bool (*take_rows)(void *user, const cuflame_image *rows, cuflame_error *error);
    cuflame_progress progress; /* may be NULL */
    void *user;

    const char *save_state; /* NULL, or a path that gets the state after the last strip */
} cuflame_print;

typedef struct {
    int strips;
    cuflame_render_status status; /* samples count once; seconds are summed over the strips */
    cuflame_density density;
} cuflame_print_result;

/* Renders a picture of any size to its quality, in as few strips as the memory allows. They leave
 * no seams, and each costs the whole picture's iterations. The whole histogram never exists at
 * once, so there is no stop on time or noise, no checkpoint, and no state after a cancel. If
 * the state cannot be written, all rows are still given before the call fails.
 * `options` and `summary` may be NULL. */
bool cuflame_render_strips(cuflame_device *device, const cuflame_print *print,
                           const cuflame_render_options *options, cuflame_print_result *summary,
                           cuflame_error *error);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
