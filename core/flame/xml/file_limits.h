/* Limits on flame files, far above real use. docs/files.md states them. */
#pragma once

enum {
    FILE_MAX_MEBIBYTES = 512, /* as stored, and again after gunzip */
    FILE_MAX_FLAMES = 200000,
    FILE_MAX_NESTING = 1000,     /* of the elements in a flame */
    FILE_MAX_ATTRIBUTES = 10000, /* on one element */
    FILE_MAX_COLORS = 65536,     /* in a palette */
    FILE_MAX_WARNINGS = 32,      /* for one flame */
};

#define FILE_MAX_BYTES ((size_t)FILE_MAX_MEBIBYTES << 20)
