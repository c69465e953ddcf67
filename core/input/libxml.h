/* What every user of libxml2 does first. */
#pragma once

/* Before 2.11 libxml2's own set-up is not safe on two threads at once. */
void libxml_prepare(void);
