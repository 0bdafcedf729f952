# shellcheck shell=bash disable=SC2154
# The web page: its compiler, the sources of its libraries, its template, and the tools that test it.

page_needs=(
  meson:command=meson
  ninja-build:command=ninja
  gettext:command=msgfmt
  emscripten:command=emcc
  nodejs:command=node
  esbuild:command=esbuild
  xz-utils:command=xz
)

# The folder that ui/page/port expects; Debian 12's source package; its upstream tarball; and the SHA-256.
page_libraries=(
  'glib glib2.0 glib2.0_2.74.6.orig.tar.xz 069cf7e51cd261eb163aaf06c8d1754c6835f31252180aff5814e5afc7757fbc'
  'libxml2 libxml2 libxml2_2.9.14+dfsg.orig.tar.xz 4fe913dec8b1ab89d13b489b419a8203176ea39e931eaa0d25b17eafb9c279e9'
  'jansson jansson jansson_2.14.orig.tar.gz c739578bf6b764aa0752db9a2fdadcfe921c78f1228c7ec0bb47fa804c55d17b'
)

unpack_page_libraries() {
  local library folder package tarball sum
  for library in "${page_libraries[@]}"; do
    read -r folder package tarball sum <<<"$library"
    unpack_source "build/page-libraries/$folder" "$package" "$tarball" "$sum" || return 1
  done
}

# In a subshell, so that a missing package ends only this, and the host's flags stay out.
build_page() (
  require "${page_needs[@]}" && unpack_page_libraries || exit
  unset CFLAGS CPPFLAGS LDFLAGS
  # Debian's emcc looks there for its own scripts' modules.
  export NODE_PATH=/usr/share/nodejs
  build page --cross-file ui/page/port/emscripten.ini -Dwarning_level=1 \
    -Dpage_libraries="$PWD/build/page-libraries"
)

# build_with_page NAME [MESON-OPTION...]: builds Livret with the page, or failing that without it.
build_with_page() {
  page_folder=$PWD/build/page/ui/page
  if ! build_page; then
    echo "The web page could not be built, so this Livret will not export web pages." >&2
    page_folder=
  fi
  build "$@" -Dpage="$page_folder"
}

# The packages that package.json names.
get_page_tools() {
  # Some builds of Node.js include npm, and conflict with Debian's.
  command -v npm >/dev/null || require npm:command=npm
  cmp -s package-lock.json node_modules/.livret-lock.json && return
  npm ci --loglevel=error --no-audit --no-fund --ignore-scripts &&
    cp package-lock.json node_modules/.livret-lock.json
}

page_scripts=(ui/page tests/page)

check_page_scripts() {
  local tools=node_modules/.bin
  $tools/tsc && $tools/eslint "${page_scripts[@]}" && $tools/prettier --check "${page_scripts[@]}"
}

format_page_scripts() {
  get_page_tools && node_modules/.bin/prettier --write --log-level=warn "${page_scripts[@]}"
}
