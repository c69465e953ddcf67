#include "long_settings.h"

#define FIELD(parser, name) .parse = parser, .offset = offsetof(LongSettings, name)

const Option LIMIT_OPTIONS[] = {
    {"time", "SECONDS",
     "iterate each picture for this long, such as 90 or 2m, or to --quality if that is given",
     FIELD(parse_seconds, seconds), .low = 0.001, .high = 1e9},
    {"noise", "LEVEL",
     "likewise, until the picture's error is this many 8-bit levels; 1 is hard to see",
     FIELD(parse_number, noise), .low = 0.01, .high = 255},
    {"memory", "SIZE", "stay under this, such as 2G, in strips if need be",
     FIELD(parse_bytes, memory), .low = 1 << 20},
    {0}};

const Option STATE_OPTIONS[] = {
    {"save-state", "PATH",
     "keep the histogram, to resume, add quality, change tone or merge; a file, a folder or a "
     "pattern, as for -o",
     FIELD(parse_text, save_state)},
    {"checkpoint", "SECONDS", "save the state this often (default: from 5, growing to 120)",
     FIELD(parse_seconds, checkpoint_seconds), .low = 0.01, .high = 1e9},
    {0}};

bool has_goal(const LongSettings *settings)
{
    return settings->seconds.given || settings->noise.given;
}
