# shellcheck shell=bash disable=SC2154
# ./dev test-windows: the package, under Wine. LIVRET_CLI may name the Linux program to compare with.

windows_test_needs=(
  wine:command=wine
  wine64:
  openbox:command=openbox
  imagemagick:command=import
  ghostscript:command=ps2pdf
  unzip:command=unzip
)

# The files that need Windows's headers.
windows_only='lv-platform-windows|tests/windows/(add-printer|keyboard)'

check_windows_tidy() {
  list_files '*.c' | grep -E "$windows_only" | tidy build/windows --extra-arg=--target="$mingw"
}

dev_test_windows() {
  require "${test_needs[@]}" "${windows_test_needs[@]}"
  dev_package_windows
  ninja -C build/windows -j "$jobs" windows-tests
  [ -n "${LIVRET_CLI:-}" ] || build_release

  check clang-tidy check_windows_tidy
  LIVRET_CLI=${LIVRET_CLI:-$PWD/build/release/app/livret-cli} \
    check 'the package' build-aux/with-display tests/windows/test-package.sh "$@"
  finish
}
