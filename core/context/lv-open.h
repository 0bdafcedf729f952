#pragma once

#include "core/document/lv-document.h"

G_BEGIN_DECLS

/* Opens a list in any form. Only a roster file becomes the document's own file. */
LvDocument *lv_document_open (const char *path, LvPackStore *packs, GError **error);

G_END_DECLS
