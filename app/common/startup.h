/* What every program does first. */
#pragma once

void program_start(void);
