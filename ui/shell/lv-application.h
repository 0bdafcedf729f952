#pragma once

#include "core/packs/lv-pack-store.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define LV_TYPE_APPLICATION (lv_application_get_type ())
G_DECLARE_FINAL_TYPE (LvApplication, lv_application, LV, APPLICATION, AdwApplication)

LvApplication *lv_application_new (void);

/* NULL until the application has started up. */
LvPackStore *lv_application_get_packs (LvApplication *self);

G_END_DECLS
