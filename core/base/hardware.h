/* What this machine has. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void hardware_processor(char *name, size_t size);

/* In bytes. */
uint64_t hardware_memory(void);
uint64_t hardware_memory_available(void);
