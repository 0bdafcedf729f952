#include "core/packs/lv-pack-install.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/packs/lv-pack-copy.h"
#include "core/packs/lv-pack-describe.h"
#include "core/packs/lv-pack-diff.h"
#include "core/packs/lv-pack-validate.h"

LvPackInstall *
lv_pack_install_new (LvPackStore *store, GBytes *file, GError **error)
{
  g_autoptr (LvPack) in_file = lv_pack_xml_read (file, error);
  LvPackInstall *self;

  if (in_file == NULL || !lv_pack_validate (in_file, error))
    return NULL;

  self = g_rc_box_new (LvPackInstall);
  self->store = g_object_ref (store);
  self->pack = lv_pack_with_own_id (in_file);
  self->installed = lv_pack_store_dup (store, self->pack->id, NULL);
  if (self->installed == NULL)
    self->kind = LV_INSTALL_ADD;
  else if (lv_pack_equal (self->installed, self->pack))
    self->kind = LV_INSTALL_NOTHING;
  else
    self->kind = LV_INSTALL_REPLACE;
  return self;
}

LvPackInstall *
lv_pack_install_ref (LvPackInstall *self)
{
  return g_rc_box_acquire (self);
}

static void
install_clear (gpointer data)
{
  LvPackInstall *self = data;

  g_object_unref (self->store);
  lv_pack_unref (self->pack);
  g_clear_pointer (&self->installed, lv_pack_unref);
}

void
lv_pack_install_unref (LvPackInstall *self)
{
  g_rc_box_release_full (self, install_clear);
}

char *
lv_pack_install_describe (const LvPackInstall *self)
{
  const LvPack *pack = self->pack;
  const LvPack *installed = self->installed;
  const LvPack *other = installed != NULL ? installed : lv_pack_get_shipped (pack->game);
  g_autofree char *description = lv_pack_describe (pack);
  g_autofree char *other_description = other != NULL ? lv_pack_describe (other) : NULL;
  g_autofree char *changes = other != NULL ? lv_pack_diff_summarise (other, pack, 6) : NULL;

  if (installed != NULL)
    return g_strdup_printf (_ ("%s will replace %s, in every list that uses it.\n\n%s"),
                            description, other_description, changes);
  if (other != NULL)
    return g_strdup_printf (
        _ ("%s will be added beside the shipped pack, which stays as it is.\n\n%s"), description,
        changes);
  return g_strdup_printf (_ ("%s will be added to your rule packs."), description);
}

gboolean
lv_pack_install_apply (const LvPackInstall *self, GError **error)
{
  return self->kind == LV_INSTALL_NOTHING || lv_pack_store_install (self->store, self->pack, error);
}
