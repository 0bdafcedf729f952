#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* In a perfect matching, at least one pair leaves every set with an odd number of members. This
 * finds the sets of which a fractional matching makes that untrue. */

/* @weights is a symmetric matrix of @n by @n. A set is an array of @n gboolean. */

/* Adds to @sets the connected parts of the graph that have an odd size. */
void lv_odd_sets_add_parts (GPtrArray *sets, const double *weights, guint n);

/* Adds odd sets whose outgoing weight is under 1: at least one, if there is any. */
void lv_odd_sets_add_cuts (GPtrArray *sets, const double *weights, guint n);

#define LV_NEGLIGIBLE 1e-6

G_END_DECLS
