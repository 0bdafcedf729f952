#pragma once

#include "core/library/lv-library.h"

G_BEGIN_DECLS

/* What the club's other members have done lately. */

typedef struct
{
  LvRevision *revision;
  char *text; /* "Ann changed “VII Corps”" */
  gboolean unread;
} LvNews;

/* The LvNews, the latest to arrive first. A run of changes by one member to one item is one. */
GPtrArray *lv_club_list_news (LvLibrary *library);
guint lv_club_count_unread_news (LvLibrary *library);
gboolean lv_club_mark_news_read (LvLibrary *library, GError **error);

G_END_DECLS
