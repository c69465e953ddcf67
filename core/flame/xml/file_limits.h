/* Limits on flame files, far above real use. docs/files.md states them. The one on their size
 * is in input/bytes.h. */
#pragma once

enum {
    FILE_MAX_FLAMES = 200000,
    FILE_MAX_NESTING = 1000,     /* of the elements in a flame */
    FILE_MAX_ATTRIBUTES = 10000, /* on one element */
    FILE_MAX_COLORS = 65536,     /* in a palette */
    FILE_MAX_MOTIONS = 100,      /* in an xform */
    FILE_MAX_WARNINGS = 32,      /* for one flame */
    /* A few bytes can ask for a thousand xforms or a long palette. So a file's genomes may take
     * this many times the size of its text in memory, beyond the allowance. Real ones take 1 to 40.
     */
    FILE_MAX_EXPANSION = 100,
    FILE_ALLOWANCE_MEBIBYTES = 256,
};
