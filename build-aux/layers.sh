# shellcheck shell=bash
# The direction between folders: each includes only itself and those that core/meson.build and
# ui/meson.build name before it.

list_layers() {
  local top
  for top in core ui; do
    sed -n "s|^subdir('\(.*\)')$|$top/\1|p" "$top/meson.build"
  done
}

check_layers() {
  local layer allowed=() status=0
  while read -r layer; do
    allowed+=(-e "#include \"$layer/")
    if grep -rnE --include='*.[ch]' '^#include "(core|ui|app|tests)/' "$layer" |
      grep -vF "${allowed[@]}"; then
      echo "These includes of $layer point the wrong way."
      status=1
    fi
  done < <(list_layers)
  return "$status"
}
