#pragma once

#include "core/context/lv-context.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define LV_TYPE_APPLICATION (lv_application_get_type ())
G_DECLARE_FINAL_TYPE (LvApplication, lv_application, LV, APPLICATION, AdwApplication)

/* @program is argv[0]. */
LvApplication *lv_application_new (const char *program);

/* NULL until the application has started up. */
LvContext *lv_application_get_context (LvApplication *self);

G_END_DECLS
