# shellcheck shell=bash disable=SC2034
# What ./dev needs, and how it gets it. An entry is a Debian package, then how to look for the same
# thing on another system: a command, a pkg-config module, a header, or nothing.

build_needs=(
  build-essential:command=cc
  meson:command=meson
  ninja-build:command=ninja
  pkgconf:command=pkg-config
  gettext:command=msgfmt
  cmark-gfm:command=cmark-gfm
  libglib2.0-dev:module=gio-2.0
  libgtk-4-dev:module=gtk4
  libadwaita-1-dev:module=libadwaita-1
  libxml2-dev:module=libxml-2.0
  libjansson-dev:module=jansson
  libgmime-3.0-dev:module=gmime-3.0
  libsqlite3-dev:module=sqlite3
  libarchive-dev:module=libarchive
  libpoppler-glib-dev:module=poppler-glib
  libcsv-dev:header=csv.h
  libglpk-dev:header=glpk.h
  adwaita-icon-theme:
  librsvg2-common:
  shared-mime-info:command=update-mime-database
  fonts-cantarell:
  fonts-dejavu-core:
  fonts-noto-core:
)

test_needs=(
  clang-format:command=clang-format
  clang-tidy:command=clang-tidy
  shellcheck:command=shellcheck
  xvfb:command=Xvfb
  xdotool:command=xdotool
  dbus:command=dbus-run-session
  poppler-utils:command=pdftotext
  libxml2-utils:command=xmllint
  xsltproc:command=xsltproc
  rsync:command=rsync
  git:command=git
  locales:command=localedef
  desktop-file-utils:command=desktop-file-validate
  appstream:command=appstreamcli
  groff-base:command=groff
  chromium-headless-shell:command=chromium
)

is_present() {
  local probe=${1#*:}
  if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
    [[ $(dpkg-query -W -f '${db:Status-Status}' "${1%%:*}" 2>/dev/null) == installed* ]]
    return
  fi
  case $probe in
    command=*) command -v "${probe#*=}" >/dev/null ;;
    module=*) pkg-config --exists "${probe#*=}" 2>/dev/null ;;
    header=*) echo "#include <${probe#*=}>" | cc -E - >/dev/null 2>&1 ;;
  esac
}

require() {
  local need missing=() as_root=(env)
  for need in "$@"; do
    is_present "$need" || missing+=("${need%%:*}")
  done
  [ "${#missing[@]}" -gt 0 ] || return 0

  [ "$(id -u)" -eq 0 ] || as_root=(sudo env)
  if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]}" >/dev/null; then
    echo "Install these packages (by their Debian names), and run this again: ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}
