#include "ui/window/lv-features.h"
void
lv_exchange_actions_install (LvWindow *window)
{
}
