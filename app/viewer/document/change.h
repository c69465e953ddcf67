/* How the flame to show differs from the one before. */
#pragma once

/* From the least work for a renderer to the most. */
typedef enum {
    CHANGE_QUALITY,  /* the samples so far still count */
    CHANGE_TONE,     /* they need only be developed again */
    CHANGE_VIEW,     /* centre, scale, rotation or size: old pictures can be moved into place */
    CHANGE_SUBJECT,  /* anything else about the flame */
    CHANGE_SELECTION /* it is another flame */
} Change;
