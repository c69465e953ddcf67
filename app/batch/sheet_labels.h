/* What a batch's contact sheet says of its pictures, and how it arranges them. */
#pragma once

#include "batch.h"

/* For the batch's share of the assignments. */
ContactSheet *sheet_for_batch(const Batch *batch);

void sheet_add_result(ContactSheet *sheet, const Result *result);
