# shellcheck shell=bash disable=SC2154
# ./dev package: a source tarball of the last commit, and a Debian package built from that tarball,
# which shows that the tarball is complete.

package_needs=(
  git:command=git
  xz-utils:command=xz
  dpkg-dev:command=dpkg-buildpackage
  debhelper:command=dh
)

dev_package() {
  require "${build_needs[@]}" "${package_needs[@]}" "${page_needs[@]}"
  if [ ! -e .git ]; then
    echo "This is not a git checkout. To package these sources, run: dpkg-buildpackage -b --no-sign" >&2
    exit 1
  fi
  if [ -n "$(git status --porcelain)" ]; then
    echo "Packaging the last commit, without your uncommitted changes." >&2
  fi

  local folder=build/package name
  name=livret-$(git show HEAD:debian/changelog | dpkg-parsechangelog --file - --show-field Version)

  rm -rf "$folder"
  mkdir -p "$folder"
  git archive --prefix="$name/" HEAD | xz >"$folder/$name.tar.xz"
  tar -C "$folder" -xf "$folder/$name.tar.xz"
  export LIVRET_PAGE_TARBALLS=$tarballs
  (cd "$folder/$name" && dpkg-buildpackage --build=binary --no-sign --jobs="$jobs")
  rm -rf "${folder:?}/$name"

  echo "Made:"
  printf '  %s\n' "$folder/$name.tar.xz" "$folder"/*.deb
}
