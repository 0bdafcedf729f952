# shellcheck shell=bash
# Libraries that we compile ourselves come as the upstream tarballs of Debian 12's source packages.

tarballs=${LIVRET_PAGE_TARBALLS:-$PWD/build/page-tarballs}

# download_source PACKAGE --tar-only|--diff-only: from the system's Debian mirror, and with an apt state of our own, so
# that the system's is left alone.
download_source() {
  local state=$tarballs/apt mirror
  local options=(-qq -o "Dir::Etc::sourcelist=$state/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$state/lists" -o "Dir::Cache=$state" -o "APT::Sandbox::User=$(id -un)")

  if [ ! -f "$state/updated" ]; then
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | sed -n 1p)
    [ -n "$mirror" ] || return 1
    mkdir -p "$state/lists/partial"
    echo "deb-src $mirror bookworm main" >"$state/sources.list"
    apt-get "${options[@]}" update --error-on=any && touch "$state/updated" || return 1
  fi
  (cd "$tarballs" && apt-get "${options[@]}" source --download-only "$2" "$1")
}

# get_source PACKAGE --tar-only|--diff-only FILE SHA-256
get_source() {
  [ -f "$tarballs/$3" ] || download_source "$1" "$2" || true
  if ! sha256sum --check --quiet <<<"$4  $tarballs/$3"; then
    echo "Put $3, from Debian 12's source package $1, into $tarballs" >&2
    return 1
  fi
}

# These change FreeType's manual and demos, which are in other tarballs, and cairo's build, which
# would then need automake.
unwanted_patches='no-web-fonts|hide-donations|^hardening|CVE-2022-31782|01_build_perf|02_am-maintainer|03_export-symbols'

# apply_patches FOLDER DEBIAN-TARBALL
apply_patches() {
  local name
  tar -C "$1" -xf "$2" debian/patches || return 1
  while read -r name _; do
    [[ $name == [!#]* && ! $name =~ $unwanted_patches ]] || continue
    patch --directory "$1" --strip 1 --quiet --force --input "debian/patches/$name" || return 1
  done <"$1/debian/patches/series"
}

# unpack_source FOLDER PACKAGE TARBALL SHA-256 [DEBIAN-TARBALL SHA-256]
unpack_source() {
  local folder=$1 package=$2 tarball=$3 sum=$4 patches=${5:-} patches_sum=${6:-}
  [ "$(cat "$folder/livret-sha256" 2>/dev/null)" != "$sum$patches_sum" ] || return 0

  get_source "$package" --tar-only "$tarball" "$sum" || return 1
  rm -rf "$folder"
  mkdir -p "$folder"
  tar -C "$folder" --strip-components=1 -xf "$tarballs/$tarball" || return 1
  if [ -n "$patches" ]; then
    get_source "$package" --diff-only "$patches" "$patches_sum" || return 1
    apply_patches "$folder" "$tarballs/$patches" || return 1
  fi
  # Written last, so that an interrupted run is not taken for a whole one.
  echo "$sum$patches_sum" >"$folder/livret-sha256"
}
