/* The flames of a file: bytes to text, text to one XML document a flame, each to a genome. */
#include "cuflame.h"

#include "base/array.h"
#include "base/c_locale.h"
#include "base/error.h"
#include "flame/xml/document.h"
#include "flame/xml/reading.h"
#include "flame/xml/replaced.h"
#include "flame/xml/scan.h"
#include "input/input.h"
#include "input/load.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    cuflame_entry entry; /* points into `report` and `name` */
    Report report;
    char *name, *text;
} Item;

struct cuflame_pack {
    Item *items;
    int count;
    size_t memory; /* of the flames */
    bool has_texts, has_seed;
    uint64_t seed;
    cuflame_precision precision;
    cuflame_sampler sampler;
};

static void item_release(Item *item)
{
    cuflame_flame_free(item->entry.flame);
    report_release(&item->report);
    free(item->name);
    free(item->text);
}

/* Of a flame that is cut short or over a limit, only the start tag is read, for the name. */
static xmlDoc *parse_start_tag(const ScannedFlame *scanned)
{
    char *end = scanned->xml ? strchr(scanned->xml, '>') : NULL;
    if (!end || end - scanned->xml > FILE_MAX_ATTRIBUTES)
        return NULL;
    end[0] = '/';
    end[1] = '>';
    Report unheard = {0};
    xmlDoc *document = document_parse(scanned->xml, (size_t)(end - scanned->xml) + 2, 1, &unheard);
    report_release(&unheard);
    return document;
}

static void item_read(Item *item, Reader *reader, const ScannedFlame *scanned)
{
    unsigned replaced = reader->replaced;
    item->entry.line = scanned->line;
    xmlDoc *document = item->report.failed ? parse_start_tag(scanned)
                                           : document_parse(scanned->xml, scanned->size,
                                                            scanned->line, &item->report);
    if (!document)
        return;
    xmlNode *root = xmlDocGetRootElement(document);
    const char *name = node_attribute(root, "name");
    if (name && !(item->name = strdup(name)))
        report_out_of_memory(&item->report);
    replaced_drop_unreadable(root, replaced);
    Flame *flame = read_flame(reader, root, scanned->line, &item->entry.dialect, &item->report);
    xmlFreeDoc(document);
    if (!item->report.failed) {
        replaced_fold_zoom(flame, replaced);
        replaced_lift_preview_quality(flame, replaced, item->entry.dialect, scanned->line,
                                      &item->report);
    }
    cuflame_error fault;
    if (!item->report.failed && !replaced_validate(flame, replaced, &fault))
        report_error(&item->report, scanned->line, "%s", fault.message);
    if (item->report.failed)
        cuflame_flame_free(flame);
    else
        item->entry.flame = flame;
}

/* Takes over the item, also when it fails. */
static bool append(cuflame_pack *pack, Item *item, cuflame_error *error)
{
    Item *items = array_grow(pack->items, pack->count, sizeof *items);
    pack->items = items ? items : pack->items;
    if (!items || item->report.out_of_memory) {
        item_release(item);
        return fail_out_of_memory(error);
    }
    item->entry.name = item->name ? item->name : "";
    item->entry.dialect = item->entry.dialect ? item->entry.dialect : "unknown";
    item->entry.error = item->report.error;
    item->entry.warnings = (const char *const *)item->report.warnings;
    item->entry.warning_count = item->report.warning_count;
    pack->items[pack->count++] = *item;
    return true;
}

static size_t memory_of_parts(const Xform *xform)
{
    size_t size = (size_t)xform->use_count * sizeof(VariationUse) +
                  (size_t)xform->xaos_count * sizeof(double) + leftovers_memory(xform->leftovers);
    for (int i = 0; i < xform->motion_count; i++)
        size += sizeof(Motion) + memory_of_parts(&xform->motions[i].amplitude);
    return size;
}

static size_t memory_of(const Flame *flame)
{
    if (!flame)
        return 0;
    size_t size = sizeof *flame + (size_t)flame->palette.count * sizeof(Color);
    size += flame->curves ? CURVE_COUNT * sizeof(Curve) : 0;
    size += leftovers_memory(flame->leftovers) + leftovers_memory(flame->layer_leftovers);
    size += flame->mixer ? sizeof(Mixer) : 0;
    for (int i = 0; i < flame->xform_count; i++)
        size += sizeof(Xform) + memory_of_parts(&flame->xforms[i]);
    for (int i = 0; i < flame->final_count; i++)
        size += sizeof(Xform) + memory_of_parts(&flame->final[i]);
    for (int i = 0; i < flame->further_layers; i++)
        size += memory_of(flame->layers[i]);
    return size;
}

static void warn_about_input(const Input *input, const ScannedFlame *scanned, Report *report)
{
    const Decoded *decoded = &input->decoded;
    const char *replaced = decoded->has_replacements && scanned->xml
                               ? strstr(scanned->xml, REPLACEMENT_CHARACTER)
                               : NULL;
    int line = scanned->line;
    for (const char *at = scanned->xml; replaced && at < replaced; at++)
        line += *at == '\n';
    if (replaced)
        report_warning(report, line,
                       "bytes that are not %s became U+FFFD: save the file as UTF-8, or declare "
                       "its encoding",
                       decoded->encoding);
    if (input->is_state)
        report_warning(report, scanned->line,
                       "only the flame of this saved state is read: its samples serve when it is "
                       "rendered from a plain, unpacked file");
    if (input->foreign && input->foreign->kind == FOREIGN_ARCHIVE)
        report_warning(report, scanned->line,
                       "the file is %s, of which only the uncompressed flames are read: %s",
                       input->foreign->name, input->foreign->advice);
}

static void keep_text(Item *item, const Input *input, const char *start, const char *end)
{
    size_t size = (size_t)(end - start);
    bool is_spoilt = input->decoded.has_replacements &&
                     memmem(start, size, REPLACEMENT_CHARACTER, strlen(REPLACEMENT_CHARACTER));
    if (!item->report.failed && !is_spoilt && !(item->text = strndup(start, size)))
        report_out_of_memory(&item->report);
}

static bool fail_for_no_flame(const Input *input, cuflame_error *error)
{
    const Foreign *foreign = input_foreign(input);
    if (input->is_damaged)
        return fail(error, CUFLAME_BAD_INPUT,
                    "no flame in this file: its compressed data is damaged");
    if (input->is_png)
        return fail(error, CUFLAME_BAD_INPUT,
                    "no flame in this PNG: cuflame, flam3, Fractorium and Apophysis-j store one, "
                    "but editing a picture can remove it; give the flame file");
    if (foreign)
        return fail(error, CUFLAME_BAD_INPUT, "no flame in this file, which is %s: %s",
                    foreign->name, foreign->advice);
    return fail(error, CUFLAME_BAD_INPUT, "no flame in this file%s",
                *input->decoded.text ? "" : ", which is empty");
}

static bool read_items(cuflame_pack *pack, Reader *reader, const Input *input, cuflame_error *error)
{
    reader->is_picture = input->is_picture;
    Scanner scanner = scanner_start(input->decoded.text);
    ScannedFlame scanned;
    Item item = {0};
    size_t allowed =
        FILE_MAX_EXPANSION * strlen(input->decoded.text) + ((size_t)FILE_ALLOWANCE_MEBIBYTES << 20);
    while (scanner_next(&scanner, &scanned, &item.report)) {
        if (pack->has_texts)
            keep_text(&item, input, scanned.start, scanner.at);
        warn_about_input(input, &scanned, &item.report);
        item_read(&item, reader, &scanned);
        free(scanned.xml);
        if (!append(pack, &item, error))
            return false;
        if ((pack->memory += memory_of(item.entry.flame)) > allowed)
            return fail(error, CUFLAME_BAD_INPUT,
                        "the flames are over the limit of %d times the file's size in memory",
                        FILE_MAX_EXPANSION);
        item = (Item){0};
    }
    if (pack->count == 0)
        return fail_for_no_flame(input, error);
    scanner_check_end(&scanner, input->is_damaged, &item.report);
    item.entry.line = scanner.line;
    return !item.report.failed || append(pack, &item, error);
}

static bool check_count(size_t count, cuflame_error *error)
{
    return count <= FILE_MAX_FLAMES ||
           fail(error, CUFLAME_BAD_INPUT, "the file is over the limit of %d flames",
                FILE_MAX_FLAMES);
}

/* For bytes that show no flame. Decoding is slow where most are no characters, and their start is
 * enough to tell what they are. */
static void cut_if_binary(Input *input)
{
    enum { HEAD_SIZE = 1 << 16 };
    Decoded head;
    if (input->size <= HEAD_SIZE || !encoding_decode(input->bytes, HEAD_SIZE, &head, NULL))
        return;
    if (head.has_replacements && scan_count_flames(head.text, strlen(head.text)) == 0)
        input->size = HEAD_SIZE;
    free(head.text);
}

/* Counting the bytes' flames spares the decoding of too many. A wide encoding shows them after. */
static bool decode_within_limit(Input *input, cuflame_error *error)
{
    size_t count = scan_count_flames(input->bytes, input->size);
    if (count == 0)
        cut_if_binary(input);
    return check_count(count, error) && input_decode(input, error) &&
           check_count(scan_count_flames(input->decoded.text, strlen(input->decoded.text)), error);
}

static bool fill(cuflame_pack *pack, Reader *reader, const void *bytes, size_t size,
                 cuflame_error *error)
{
    Input input;
    bool filled = input_unpack(bytes, size, &input, error) && decode_within_limit(&input, error) &&
                  read_items(pack, reader, &input, error);
    pack->has_seed = input.has_seed;
    pack->seed = input.seed;
    pack->precision = input.precision;
    pack->sampler = input.sampler;
    input_release(&input);
    return filled;
}

static cuflame_pack *parse_pack(const void *bytes, size_t size, const cuflame_read_options *options,
                                unsigned replaced, bool has_texts, cuflame_error *error)
{
    Reader reader = {.options = options ? *options : (cuflame_read_options){0},
                     .replaced = replaced};
    cuflame_pack *pack = calloc(1, sizeof *pack);
    if (pack)
        pack->has_texts = has_texts;
    locale_t before = pack ? c_locale_enter() : (locale_t)0;
    bool filled = before ? fill(pack, &reader, bytes, size, error) : fail_out_of_memory(error);
    if (before)
        c_locale_leave(before);
    palette_library_close(&reader.library);
    if (filled)
        return pack;
    cuflame_pack_free(pack);
    return NULL;
}

static cuflame_pack *read_pack(const char *path, const cuflame_read_options *options,
                               unsigned replaced, bool has_texts, cuflame_error *error)
{
    Bytes bytes;
    cuflame_pack *pack = NULL;
    if (load_file(path, &bytes, error))
        pack = parse_pack(bytes.data, bytes.size, options, replaced, has_texts, error);
    free(bytes.data);
    return pack;
}

cuflame_pack *cuflame_pack_parse_replacing(const void *bytes, size_t size,
                                           const cuflame_read_options *options, unsigned replaced,
                                           cuflame_error *error)
{
    return parse_pack(bytes, size, options, replaced, false, error);
}

cuflame_pack *cuflame_pack_read_replacing(const char *path, const cuflame_read_options *options,
                                          unsigned replaced, cuflame_error *error)
{
    return read_pack(path, options, replaced, false, error);
}

cuflame_pack *cuflame_pack_read_with_texts(const char *path, cuflame_error *error)
{
    return read_pack(path, NULL, 0, true, error);
}

cuflame_pack *cuflame_pack_parse(const void *bytes, size_t size,
                                 const cuflame_read_options *options, cuflame_error *error)
{
    return cuflame_pack_parse_replacing(bytes, size, options, 0, error);
}

cuflame_pack *cuflame_pack_read(const char *path, const cuflame_read_options *options,
                                cuflame_error *error)
{
    return cuflame_pack_read_replacing(path, options, 0, error);
}

void cuflame_pack_free(cuflame_pack *pack)
{
    if (!pack)
        return;
    for (int i = 0; i < pack->count; i++)
        item_release(&pack->items[i]);
    free(pack->items);
    free(pack);
}

int cuflame_pack_count(const cuflame_pack *pack)
{
    return pack->count;
}

const cuflame_entry *cuflame_pack_entry(const cuflame_pack *pack, int index)
{
    return index >= 0 && index < pack->count ? &pack->items[index].entry : NULL;
}

const char *cuflame_pack_text(const cuflame_pack *pack, int index)
{
    return index >= 0 && index < pack->count ? pack->items[index].text : NULL;
}

uint64_t cuflame_pack_memory(const cuflame_pack *pack)
{
    size_t texts = 0;
    for (int i = 0; pack->has_texts && i < pack->count; i++)
        texts += pack->items[i].text ? strlen(pack->items[i].text) : 0;
    return sizeof *pack + (size_t)pack->count * sizeof(Item) + pack->memory + texts;
}

bool cuflame_pack_seed(const cuflame_pack *pack, uint64_t *seed)
{
    if (pack->has_seed)
        *seed = pack->seed;
    return pack->has_seed;
}

cuflame_precision cuflame_pack_precision(const cuflame_pack *pack)
{
    return pack->precision;
}

cuflame_sampler cuflame_pack_sampler(const cuflame_pack *pack)
{
    return pack->sampler;
}
