#!/usr/bin/env bash
# Installs the package into a new Windows under Wine, and uses it. ./dev test-windows runs this on a
# display of its own. Arguments choose among the parts at the end; pictures and logs are kept.
set -euo pipefail

root=$PWD
out=$root/build/test-windows
helpers=$root/build/windows/tests/windows
# Every path then has an accent, a space and Cyrillic in it.
export HOME=$out/desktop USER='Éloïse Жукова' LC_ALL=C.UTF-8
# Without this, GLib asks for the console's code page, and aborts at Wine's answer.
export LANG=C.UTF-8
export WINEPREFIX=$out/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset GDK_BACKEND GSK_RENDERER GSETTINGS_BACKEND DBUS_SESSION_BUS_ADDRESS LANGUAGE "${!XDG_@}"

drive=$WINEPREFIX/drive_c
home=$drive/users/$USER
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
  import -window root "$out/failure.png"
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
  local name program skipped=() tools=$out/tools
  # These make a symbolic link or a name that Windows forbids, or need Unix's programs or locales.
  for name in /sources/expand /database/{refusals,rotation} /library/{export,samples} /club/{git,rsync} \
    /rescue/{reading-a-cut-file,log,other-files-are-left-alone,automatic-backup} /check/odd-names \
    /sheet/xml/export /round-trip/languages /hostile/encodings; do
    skipped+=(-s "$name")
  done
  mkdir "$tools"
  cp "$root"/build/windows-libraries/prefix/bin/{pdfinfo,pdftotext,xmllint}.exe "$tools"
  cp "$root/build-aux/windows/livret.manifest" "$tools/xmllint.exe.manifest" # for paths in UTF-8

  for program in "$helpers"/*-test-*.exe; do
    G_TEST_SRCDIR=Z:$root G_TEST_BUILDDIR=Z:$root/build/windows WINEPATH="Z:$installed/bin;Z:$tools" \
      PANGOCAIRO_BACKEND=fontconfig LIVRET_CLI=Z:$installed/bin/livret-cli.exe \
      on_windows "$program" "${skipped[@]}" >"$out/${program##*/}.log" 2>&1 ||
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
  local army system
  WINEPATH=Z:$installed/bin on_windows "$helpers/page-page-helper.exe" \
    lists "Z:$root/data/packs/321.livret-pack" 1000 0 generated >/dev/null
  agree check --format json generated
  [ "$(grep -c '"verdict"' "$out/windows.txt")" -eq 1000 ]
  cp -r "$root/tests/submissions" .
  agree check --format json submissions/{sent,traps,meant}
  grep -q '"legal"' "$out/windows.txt"
  for army in russia france britain; do
    for system in linux windows; do
      $system build --army $army --limit 1000 -o $system.livret >/dev/null
      linux export $system.livret --to csv -o $system.csv
    done
    diff linux.csv windows.csv
  done
  linux check windows.livret | has ' 1000 / 1000'
  windows page "$list" -o page.html
  grep -q '<script' page.html
  # Windows has no LC_ALL, and with it the packs would stay in English.
  WINEPATH=Z:$installed/bin on_windows cmd /c \
    'set LC_ALL=&& set LANG=fr_FR.UTF-8&& livret-cli export linux.livret --to text -o -' |
    has 'Armée: Grande-Bretagne'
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

# A tournament that is begun on Linux, goes on under Windows, and comes back.
test_desk() {
  local event='Ж open.livret-event' first second
  linux event new --name 'Открытый Open' --limit 1000 -o "$event"
  linux event entrants "$event" --add Éloïse --add Жуков --add Ann --add Bo >/dev/null
  linux event add "$event" "$root/tests/submissions/sent" >/dev/null
  linux event export "$event" desk -o 'Ж linux.desk'
  windows event import 'Ж linux.desk' -o "$event" >/dev/null
  agree event export "$event" entrants --format csv
  agree event export "$event" results --format csv
  agree event draw "$event" --seed 19

  IFS=, read -r _ _ first second _ < <(linux event draw "$event" --round 1 --format csv | sed -n 2p)
  windows event result "$event" "$first" "$second" --score 17,3 >/dev/null
  windows event export "$event" desk -o 'Ж windows.desk'
  linux event import 'Ж windows.desk' -o "$event" >/dev/null
  agree event standings "$event" --format csv
  grep -q "$first.*17" "$out/linux.txt"
}

# What every Windows has and Wine lacks: a keyboard layout, a printer, a browser, and file types
# that count though they are one user's.
equip_wine() {
  cp "$helpers/keyboard.dll" "$drive/windows/system32"
  on_windows reg add 'HKLM\System\CurrentControlSet\Control\Keyboard Layouts\00000409' \
    /v 'Layout File' /d keyboard.dll /f
  cp "$root/tests/windows/printer.ppd" "$drive"
  on_windows "$helpers/add-printer.exe" 'C:\printer.ppd' 'C:\printed.ps'
  on_windows reg add 'HKCR\.html' /ve /d htmlfile /f
  on_windows reg add 'HKCR\htmlfile\shell\open\command' /ve /d 'cmd /c copy "%1" C:\shown.html' /f
  on_windows reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f
}

press() {
  local key
  for key in "$@"; do
    xdotool sleep 2 key "$key"
  done
}

enter() { xdotool sleep 2 type "$1" && xdotool key Return; }
shows() { xdotool search --onlyvisible --name "$1"; }
picture() { sleep 2 && import -window root "$out/$1.png"; }
library_has() { windows library list | has "$1"; }
desk_has() { grep -rqa "$1" "$data/desks"; }

drive_editor() {
  eventually shows Livret
  picture start
  press alt+c Return Return # Create List, Add Division, the first type
  enter '2 veteran line infantry, 1 light infantry'
  eventually library_has '195 / 1000'
  picture editor

  press ctrl+e
  eventually shows Export
  press Home shift+End
  enter 'C:\exported.pdf'
  eventually test -f "$drive/exported.pdf"
  linux check "$drive/exported.pdf" | has '195 / 1000'

  press ctrl+p
  eventually shows Print
  press Return
  eventually grep -q '^%%EOF' "$drive/printed.ps"
  ps2pdf "$drive/printed.ps" - | pdftoppm -png -r 70 -singlefile - "$out/printed"
  # A sheet of a few units is neither blank nor black.
  [ "$(identify -format '%[fx:mean > 0.9 && mean < 0.99]' "$out/printed.png")" = 1 ]

  press F1
  eventually cmp "$drive/shown.html" "$installed/share/doc/livret/manual/index.html"
}

drive_desk() {
  windows event new --name 'Открытый Open' --limit 1000 -o 'Ж été.livret-event'
  (cd "$root/tests/submissions" && zip -qr "$drive/inbox.zip" sent)
  on_windows start 'Ж été.livret-event' # a double click
  eventually shows Open
  picture event
  press alt+d alt+f # Open the Organiser's Desk, Add Files
  eventually shows 'Add Lists'
  enter 'C:\inbox.zip'
  eventually desk_has inbox.zip
  picture desk
}

test_window() {
  equip_wine >/dev/null
  openbox >/dev/null 2>&1 &
  xdotool mousemove 0 799 # off the menus
  wine "$installed/bin/livret.exe" >"$out/window.log" 2>&1 </dev/null &
  drive_editor
  drive_desk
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
  on_windows cmd /c call 'Livret\Start Livret.cmd' "$list"
  eventually shows Borodino
  wineserver --kill
  wineserver --wait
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
mkdir "$WINEPREFIX"
wineserver --persistent
on_windows wineboot --init
mkdir -p "$work"
cd "$work"
list='Бородино été.livret'
cp "$root/data/examples/russia-1000.livret" "$list"

[ "$#" -gt 0 ] || set -- core agreement exchange desk window upgrade portable uninstall
for part in install "$@"; do
  echo "== $part"
  "test_$part"
done
