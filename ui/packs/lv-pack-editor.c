#include "ui/packs/lv-pack-editor.h"
LvPackEditor *
lv_pack_editor_present (GtkWindow *parent, LvPackStore *packs, const LvPack *pack)
{
  return NULL;
}
