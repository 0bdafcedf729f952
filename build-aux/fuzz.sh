# shellcheck shell=bash
# ./dev fuzz: runs each reader's harness under libFuzzer, ASan and UBSan. See docs/building.md.

fuzz_needs=(
  clang:command=clang
  libclang-rt-dev:
  llvm:command=llvm-symbolizer
)

fuzzer=build/fuzz/tests/fuzz/fuzzer

# fuzz_reader NAME: the corpus stays in build/fuzz, so that each run goes on from the last.
fuzz_reader() {
  local folder=build/fuzz/runs/$1 status=0
  mkdir -p "$folder/corpus"
  echo "== $1"
  LIVRET_FUZZ=$1 LIVRET_FUZZ_SEEDS=$folder/corpus G_TEST_SRCDIR=$PWD G_SLICE=always-malloc \
    LSAN_OPTIONS=print_suppressions=0:suppressions=$PWD/tests/support/leaks.supp \
    UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1 \
    "$fuzzer" "$folder/corpus" -dict=tests/fuzz/words.dict -artifact_prefix="$folder/" \
    -max_total_time="${LIVRET_FUZZ_SECONDS:-300}" -timeout=60 >"$folder/log" 2>&1 || status=$?
  if [ "$status" -eq 0 ]; then
    grep '^Done ' "$folder/log"
  else
    grep -Ev '^#[0-9]|NEW_FUNC' "$folder/log" | tail -n 60
  fi
  return "$status"
}

dev_fuzz() {
  local name names=("$@") status=0
  # shellcheck disable=SC2154
  require "${build_needs[@]}" "${fuzz_needs[@]}"
  # Not `build`, which would instrument the window and every test as well.
  [ -f build/fuzz/build.ninja ] ||
    CC=clang CFLAGS=-fsanitize=fuzzer-no-link meson setup build/fuzz -Dfuzz=true -Doptimization=1 \
      -Db_sanitize=address,undefined -Db_lundef=false >/dev/null
  ninja -C build/fuzz tests/fuzz/fuzzer

  [ "$#" -gt 0 ] || read -r -a names <<<"$("$fuzzer" | tr '\n' ' ')"
  for name in "${names[@]}"; do
    fuzz_reader "$name" || status=1
  done
  return "$status"
}
