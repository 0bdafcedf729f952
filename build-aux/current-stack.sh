# shellcheck shell=bash disable=SC2154
# ./dev test-current: the build and its tests against conda-forge's libraries, which are much newer
# than the oldest that Livret supports. The compiler, meson, libcsv and GMime (which conda-forge
# lacks) remain the system's.

# expat and zlib are named because other packages' pkg-config files need theirs.
current_packages=(gtk4 libadwaita glib libxml2-devel jansson libarchive sqlite poppler expat zlib)

# fetch_current_stack FOLDER
fetch_current_stack() {
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba. Install it with your system's package manager, or unpack" >&2
    echo "bin/micromamba from conda-forge's micromamba package onto your PATH, and run this again." >&2
    exit 1
  fi
  echo "Installing ${current_packages[*]} from conda-forge into $1"
  rm -rf "$1"
  micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge \
    "${current_packages[@]}"
  "$1/bin/glib-compile-schemas" "$1/share/glib-2.0/schemas"
  # Written last, so that an interrupted download is not taken for a stack.
  echo "${current_packages[*]}" >"$1/livret-packages"
}

dev_test_current() {
  local stack=$PWD/build/current-stack module

  if [ "$(cat "$stack/livret-packages" 2>/dev/null)" != "${current_packages[*]}" ]; then
    fetch_current_stack "$stack"
    rm -rf build/current
  fi
  require "${build_needs[@]}" "${test_needs[@]}"

  export PKG_CONFIG_PATH=$stack/lib/pkgconfig:$stack/share/pkgconfig
  # GTK aborts in its file chooser if it finds the settings of an older GTK.
  export GSETTINGS_SCHEMA_DIR=$stack/share/glib-2.0/schemas
  for module in gtk4 libadwaita-1 glib-2.0 libxml-2.0; do
    echo "$module $(pkg-config --modversion "$module")"
  done

  # A run path, because LD_LIBRARY_PATH would also reach the system's programs that the tests start.
  if build current --buildtype=plain -Dwerror=true "-Dc_link_args=-Wl,-rpath,$stack/lib"; then
    run_tests build/current
  else
    failed=$((failed + 1))
  fi
  finish
}
