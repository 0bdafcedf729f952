#include "ui/window/lv-features.h"
void
lv_desk_actions_install (LvWindow *window)
{
}
void
lv_desk_open_path (LvWindow *window, const char *path)
{
}
