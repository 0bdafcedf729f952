/* Windows's qsort() reorders equal items, and GLPK then finds another of the equally good lists than
 * it does on Linux. GLib's keeps their order. */

#pragma once

#include <stdlib.h>

void g_qsort_with_data (const void *items, int n, size_t size, void *compare, void *data);

#define qsort(items, n, size, compare) g_qsort_with_data (items, n, size, compare, NULL)
