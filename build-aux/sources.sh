# shellcheck shell=bash
# Libraries that we compile ourselves come as the upstream tarballs of Debian 12's source packages.

tarballs=${LIVRET_PAGE_TARBALLS:-$PWD/build/page-tarballs}

# download_source PACKAGE: from the system's Debian mirror, and with an apt state of our own, so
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
  (cd "$tarballs" && apt-get "${options[@]}" source --download-only --tar-only "$1")
}

# unpack_source FOLDER PACKAGE TARBALL SHA-256
unpack_source() {
  local folder=$1 package=$2 tarball=$3 sum=$4
  [ "$(cat "$folder/livret-sha256" 2>/dev/null)" != "$sum" ] || return 0

  [ -f "$tarballs/$tarball" ] || download_source "$package" || true
  if ! sha256sum --check --quiet <<<"$sum  $tarballs/$tarball"; then
    echo "Put $tarball, from Debian 12's source package $package, into $tarballs" >&2
    return 1
  fi
  rm -rf "$folder"
  mkdir -p "$folder"
  tar -C "$folder" --strip-components=1 -xf "$tarballs/$tarball" || return 1
  # Written last, so that an interrupted run is not taken for a whole one.
  echo "$sum" >"$folder/livret-sha256"
}
