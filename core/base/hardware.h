/* What this machine has for this process, within the limits of its container or cluster job. */
#pragma once

#include <stddef.h>
#include <stdint.h>

void hardware_processor(char *name, size_t size);
int hardware_cores(void);

/* In bytes. */
uint64_t hardware_memory(void);
uint64_t hardware_memory_available(void);
