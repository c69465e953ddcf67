#include "video_label.h"

#include "allocation.h"

#include <endian.h>
#include <stdio.h>
#include <string.h>

#define MARK "cuflame_label "

/* The segment follows a short header, and ffmpeg gives its size eight bytes, the first of them 1.
 */
static bool grow_segment(FILE *file, size_t growth)
{
    static const char SEGMENT[] = "\x18\x53\x80\x67\x01";
    enum { ID_SIZE = 4 };
    uint64_t size;
    char start[64 + ID_SIZE + sizeof size] = "";
    rewind(file);
    char *id = fread(start, sizeof start, 1, file) == 1
                   ? memmem(start, 64, SEGMENT, strlen(SEGMENT))
                   : NULL;
    if (!id)
        return !ferror(file);
    memcpy(&size, id + ID_SIZE, sizeof size);
    size = htobe64(be64toh(size) + growth);
    return fseek(file, id + ID_SIZE - start, SEEK_SET) == 0 &&
           fwrite(&size, sizeof size, 1, file) == 1;
}

bool video_label_add(const VideoFormat *format, const char *path, const char *text)
{
    const LabelFrame *frame = &format->label_frame;
    char label[LABEL_SIZE] = "";
    snprintf(label, sizeof label, MARK "%s", text);
    FILE *file = fopen(path, "r+be");
    if (!file)
        return false;
    bool added = fseek(file, -frame->replaces, SEEK_END) == 0 &&
                 fwrite(frame->head, 1, frame->head_size, file) == frame->head_size &&
                 fwrite(label, 1, sizeof label, file) == sizeof label &&
                 fwrite(frame->tail, 1, frame->tail_size, file) == frame->tail_size &&
                 (!frame->is_in_segment || grow_segment(file, frame->head_size + sizeof label));
    return fclose(file) == 0 && added;
}

char *video_label_read(const char *path)
{
    enum { SIZE = LABEL_SIZE + LONGEST_LABEL_TAIL };
    FILE *file = cuflame_file_is_stream(path) ? NULL : fopen(path, "rbe");
    if (!file)
        return NULL;
    char end[SIZE + 1] = "";
    bool was_read = fseek(file, -SIZE, SEEK_END) == 0 && fread(end, SIZE, 1, file) == 1;
    fclose(file);
    const char *label = was_read ? memmem(end, SIZE, MARK, strlen(MARK)) : NULL;
    return label ? copy_text(label + strlen(MARK)) : NULL;
}
