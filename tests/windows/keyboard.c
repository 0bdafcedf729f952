/* A keyboard layout's DLL, which Windows has and Wine lacks. GTK reads its tables to tell what a
 * key types. They are filled from the keyboard that Wine found. */

#include <windows.h>

#define NO_CHARACTER 0xF000
#define N_KEYS 256

typedef struct
{
  BYTE key, bit;
} Modifier;

typedef struct
{
  const Modifier *keys;
  WORD max_bits;
  BYTE levels[2]; /* by bits */
} Modifiers;

typedef struct
{
  BYTE key, attributes;
  WCHAR characters[2]; /* by level */
} Key;

typedef struct
{
  const Key *keys;
  BYTE n_levels, key_size;
} Table;

typedef struct
{
  const Modifiers *modifiers;
  const Table *tables;
  const void *unused[11]; /* dead keys, names, scan codes and ligatures */
} Layout;

__declspec(dllexport) const Layout *KbdLayerDescriptor (void);

static WCHAR
get_character (UINT key, BOOL shift)
{
  const BYTE state[N_KEYS] = { [VK_SHIFT] = shift ? 0x80 : 0 };
  WCHAR typed[2];

  return ToUnicode (key, MapVirtualKeyW (key, MAPVK_VK_TO_VSC), state, typed, 2, 0) == 1
             ? typed[0]
             : NO_CHARACTER;
}

const Layout *
KbdLayerDescriptor (void)
{
  /* Each of these lists ends with zeros. */
  static const Modifier held[] = { { VK_SHIFT, 1 }, { VK_CONTROL, 2 }, { VK_MENU, 4 }, { 0 } };
  static Key keys[N_KEYS];
  static const Table tables[] = { { keys, 2, sizeof (Key) }, { 0 } };
  static const Modifiers modifiers = { held, 1, { 0, 1 } };
  static const Layout layout = { &modifiers, tables };

  for (UINT key = 1; key < N_KEYS; key++)
    keys[key - 1] = (Key){ key, 0, { get_character (key, FALSE), get_character (key, TRUE) } };
  return &layout;
}
