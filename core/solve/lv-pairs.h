#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Minimum-weight perfect matching in a complete graph, by GLPK. */

/* A whole number from 0 up; @a is less than @b. */
typedef gint64 (*LvPairCostFunc) (guint criterion, guint a, guint b, gconstpointer data);

/* The partner of each of @n things, an even number. The pairs have the least total cost by the
 * first criterion, among equals by the second, and so on. NULL if the solver fails. */
guint *lv_pairs_find (guint n, guint n_criteria, LvPairCostFunc get_cost, gconstpointer data);

G_END_DECLS
