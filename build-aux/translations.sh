# shellcheck shell=bash disable=SC2154
# The catalogues in po/: updating them, and checking that they are complete.

list_translatable_files() {
  {
    grep -rlE --include='*.[ch]' '\b(_|N_|C_|NC_|LV_N) ?\(' app core ui
    grep -rlE --include='*.js' '\b_\(' ui
    grep -rl --include='*.ui' 'translatable="yes"' ui
    find data -name '*.desktop.in' -o -name '*.xml.in'
  } | LC_ALL=C sort
}

# extract_messages FILE
extract_messages() {
  xgettext --files-from=po/POTFILES.in --from-code=UTF-8 --add-comments=Translators \
    --add-location=file --package-name=livret --keyword=_ --keyword=N_ --keyword=C_:1c,2 \
    --keyword=NC_:1c,2 --keyword=LV_N:1,2 --flag=LV_N:1:pass-c-format --flag=LV_N:2:pass-c-format \
    --output="$1"
}

dev_translations() {
  require "${build_needs[@]}"
  mkdir -p build
  list_translatable_files >po/POTFILES.in
  extract_messages build/livret.pot
  local catalogue
  for catalogue in po/*.po; do
    msgmerge --quiet --add-location=file "$catalogue" build/livret.pot |
      msgattrib --no-obsolete --output-file="$catalogue.new"
    mv "$catalogue.new" "$catalogue"
    msgfmt --statistics --output-file=/dev/null "$catalogue"
  done
}

check_translations() {
  local catalogue
  list_translatable_files | diff -u po/POTFILES.in - || return 1
  extract_messages build/livret.pot || return 1
  for catalogue in po/*.po; do
    msgfmt --check --output-file=/dev/null "$catalogue" || return 1
    msgcmp "$catalogue" build/livret.pot || return 1
  done
}
