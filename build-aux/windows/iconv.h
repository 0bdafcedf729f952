/* Windows has no iconv. GMime and libxml2 are given GLib's, which uses the system's code pages. */

#pragma once

#include <stddef.h>

typedef struct _GIConv *iconv_t;

#define iconv_open g_iconv_open
#define iconv_close g_iconv_close
#define iconv g_iconv

iconv_t iconv_open (const char *to, const char *from);
int iconv_close (iconv_t converter);
size_t iconv (iconv_t converter, char **in, size_t *in_left, char **out, size_t *out_left);
