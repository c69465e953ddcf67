/* How a saved state begins. The reader of flames knows it too, so as to say what it was given. */
#pragma once

#define STATE_MAGIC "\211cuflame state\r\n"

enum { STATE_MAGIC_SIZE = sizeof STATE_MAGIC - 1 };
