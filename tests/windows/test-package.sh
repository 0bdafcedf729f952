#!/usr/bin/env bash
# Installs the package into a new Windows under Wine, and uses it. ./dev test-windows runs this on a
# display of its own. Arguments choose among the parts at the end; pictures and logs are kept.
set -euo pipefail

root=$PWD
out=$root/build/test-windows
# Every path then has an accent, a space and Cyrillic in it.
export HOME=$out/desktop USER='Éloïse Жукова' LC_ALL=C.UTF-8
export WINEPREFIX=$out/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset GDK_BACKEND GSK_RENDERER GSETTINGS_BACKEND DBUS_SESSION_BUS_ADDRESS LANGUAGE "${!XDG_@}"

home=$WINEPREFIX/drive_c/users/$USER
installed=$home/AppData/Local/Programs/Livret
data=$home/AppData/Local/livret
shortcut="$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Livret.lnk"
work="$home/Club d’été"

fail() {
  echo "$*" >&2
  exit 1
}

# Output goes through files, since Wine's own background programs would keep a pipe open.
on_windows() {
  local status=0
  wine "$@" >"$out/stdout" 2>"$out/stderr" </dev/null || status=$?
  cat "$out/stdout"
  cat "$out/stderr" >&2
  return "$status"
}

windows() { on_windows "$installed/bin/livret-cli.exe" "$@"; }
linux() { XDG_DATA_HOME=$out/linux "$LIVRET_CLI" "$@"; }
setup() { on_windows "$root"/build/package-windows/livret-*-setup.exe /S; }

# Unlike grep -q, reads to the end, so that the writer does not fail.
has() { grep "$1" >/dev/null; }

# eventually COMMAND...
eventually() {
  for _ in {1..120}; do
    ! "$@" >/dev/null 2>&1 || return 0
    sleep 0.5
  done
  fail "Still not true after a minute: $*"
}

# agree ARGUMENT...: the same output and status on both systems, but for the slashes in paths.
agree() {
  local system
  for system in linux windows; do
    { "$system" "$@" 2>"$out/messages" || echo "status $?"; cat "$out/messages"; } |
      sed -E 's|\\\\?|/|g' >"$out/$system.txt"
  done
  diff "$out"/{linux,windows}.txt
}

test_core() {
  # These make a symbolic link, or start a Unix program.
  local program skipped=(-s /sources/expand -s /database/refusals -s /database/rotation -s /library/export
    -s /library/samples -s /rescue/reading-a-cut-file -s /rescue/log -s /rescue/other-files-are-left-alone
    -s /rescue/automatic-backup)
  for program in "$root"/build/windows/tests/windows/*-test-*.exe; do
    G_TEST_SRCDIR=Z:$root G_TEST_BUILDDIR=Z:$root/build/windows WINEPATH=Z:$installed/bin \
      LIVRET_CLI=Z:$installed/bin/livret-cli.exe on_windows "$program" "${skipped[@]}" \
      >"$out/${program##*/}.log" 2>&1 ||
      fail "$(tail "$out/${program##*/}.log")"
  done
  echo "$(cat "$out"/*.exe.log | grep '^ok ' | grep -cv '# SKIP') of the core's cases passed"
}

test_install() {
  setup
  [ -f "$shortcut" ]
  on_windows reg query 'HKCU\Software\Classes\.livret-event' | has Livret.livret-event
  agree --version
}

test_agreement() {
  WINEPATH=Z:$installed/bin on_windows "$root/build/windows/tests/windows/page-page-helper.exe" \
    lists "Z:$root/data/packs/321.livret-pack" 1000 0 generated >/dev/null
  agree check --format json generated
  [ "$(grep -c '"verdict"' "$out/windows.txt")" -eq 1000 ]
  cp -r "$root/tests/submissions" .
  agree check --format json submissions/{sent,traps,meant}
  grep -q '"legal"' "$out/windows.txt"
  # Among equally good lists, the two systems may choose differently.
  windows build --army russia --limit 1000 -o built.livret 2>/dev/null
  linux check built.livret | has ' 1000 / 1000'
  windows page "$list" -o page.html
  grep -q '<script' page.html
  LANGUAGE=fr windows check "$list" | has provisoire
  LANGUAGE=de windows check '*.livret' | has vorläufig
}

test_exchange() {
  local from to format id
  for from in linux windows; do
    to=$([ $from = linux ] && echo windows || echo linux)
    for format in pdf text rosz; do
      $from export "$list" --to $format -o - >"Ж $from.$format"
      $to check "Ж $from.$format" | has Legal
    done
    id=$($from library add "$list")
    mkdir -p club
    $from library sync club
    $to library sync club
    $to library get "$id" -o "from $from.livret"
    cmp <(linux export "$list" --to text -o -) <(linux export "from $from.livret" --to text -o -)
  done
  pdftotext "Ж windows.pdf" - | has Borodino
  pdftoppm -png -r 70 -singlefile "Ж windows.pdf" "$out/sheet"
  cp "$data/library.sqlite" windows.sqlite
  cp "$out/linux/livret/library.sqlite" linux.sqlite
  agree library list --search borodino --db windows.sqlite
  agree library list --search borodino --db linux.sqlite
}

# The mouse does it all: GTK 4.8 needs a keyboard layout's DLL, which Wine lacks.
click() {
  sleep 2
  xdotool mousemove "$1" "$2" sleep 0.5 click 1
}

shows() { xdotool search --onlyvisible --name "$1"; }
picture() { sleep 2 && import -window root "$out/$1.png"; }
library_has() { windows library list | has "$1"; }
desk_has() { grep -rqa "$1" "$data/desks"; }

test_window() {
  wine "$installed/bin/livret.exe" >"$out/window.log" 2>&1 </dev/null &
  eventually shows Livret
  picture start
  click 541 453 # Create List
  click 614 268 # Add Division
  click 600 328 # the first type
  eventually library_has '175 / 1000'
  picture editor
  click 1014 27 # Export
  eventually shows Export
  click 562 569 # Save
  eventually test -f "$HOME/Untitled list.pdf"
  linux check "$HOME/Untitled list.pdf" | has '175 / 1000'

  windows event new --name 'Открытый Open' --limit 1000 -o open.livret-event
  (cd "$root/tests/submissions" && zip -qr "$WINEPREFIX/drive_c/inbox.zip" sent)
  wine "$installed/bin/livret.exe" open.livret-event >"$out/second.log" 2>&1 </dev/null
  picture event
  click 257 359 # Open the Organiser's Desk
  eventually shows Open
  click 200 600 # With no window manager, the first click only activates the window.
  click 694 539 # Add Files
  eventually shows 'Add Lists'
  click 450 539
  xdotool type 'C:\inbox.zip'
  click 562 569 # Open
  eventually desk_has inbox.zip
  picture desk
  wineserver --kill
  wineserver --wait
  # Pango has one about the system font, which Wine lacks.
  if grep -v Pango- "$out/window.log" | grep CRITICAL; then fail "GTK reported a fault."; fi
}

test_upgrade() {
  windows library add "$list"
  touch "$installed/bin/old.dll"
  setup
  [ ! -e "$installed/bin/old.dll" ]
  windows library list | has Borodino
}

test_portable() {
  unzip -q "$root"/build/package-windows/livret-*-windows.zip
  on_windows Livret/bin/livret-cli.exe check "$list" | has Legal
}

test_uninstall() {
  cp -r "$data" before
  on_windows "$installed/uninstall.exe" /S
  eventually test ! -e "$shortcut"
  eventually test ! -e "$installed"
  diff -r before "$data"
}

rm -rf "$out"
mkdir -p "$HOME"
trap 'wineserver --kill || true' EXIT
on_windows wineboot --init
mkdir -p "$work"
cd "$work"
list='Бородино été.livret'
cp "$root/data/examples/russia-1000.livret" "$list"

[ "$#" -gt 0 ] || set -- core agreement exchange window upgrade portable uninstall
for part in install "$@"; do
  echo "== $part"
  "test_$part"
done
