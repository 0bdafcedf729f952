#pragma once

/* The page has no GIO. Some files that it is built from name GIO's types, in functions that it
 * never calls and the linker drops. */

#include <glib.h>

typedef struct GCancellable GCancellable;

void g_object_unref (gpointer object);

#define G_DECLARE_FINAL_TYPE(Name, name, MODULE, OBJECT, Parent)                                   \
  typedef struct Name Name;                                                                        \
  G_DEFINE_AUTOPTR_CLEANUP_FUNC (Name, g_object_unref)
