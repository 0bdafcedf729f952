/* Preloaded into a program, brings about the fault that LIVRET_FAULT="FAULT SPARED" gives. */

#include "tests/fuzz/lv-faults.h"

__attribute__ ((constructor)) static void
set_from_environment (void)
{
  char *text = getenv ("LIVRET_FAULT");
  LvFault fault = text != NULL ? strtol (text, &text, 10) : LV_FAULT_NONE;

  lv_fault_set (fault, text != NULL ? strtol (text, NULL, 10) : 0);
}
