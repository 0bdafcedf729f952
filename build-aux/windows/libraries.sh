# shellcheck shell=bash disable=SC2154
# The libraries of Livret for Windows, cross-built from the tarballs of Debian 12's source packages,
# so that both systems run the same versions. sources.sha256 lists them in the order of building.
# patches.sha256 adds Debian's security fixes to those that read what strangers send.
# Each has a recipe here, which runs in an empty folder with the sources in $src.
# The programs of libxml2 and Poppler are built for the tests, and are not shipped.

mingw=x86_64-w64-mingw32
windows_folder=$PWD/build-aux/windows
windows_libraries=$PWD/build/windows-libraries
prefix=$windows_libraries/prefix

# For a subshell, since it hides the host's libraries.
use_mingw() {
  export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:/usr/$mingw/lib/pkgconfig
  export CPPFLAGS=-I$prefix/include LDFLAGS=-L$prefix/lib
  unset PKG_CONFIG_PATH CC CXX CFLAGS CXXFLAGS
}

with_meson() {
  meson setup . "$src" --cross-file "$windows_folder/mingw.ini" --prefix "$prefix" --libdir lib \
    --buildtype plain -Doptimization=1 --auto-features disabled --wrap-mode nodownload "$@"
  ninja -j "$jobs"
  meson install --no-rebuild --quiet
}

with_cmake() {
  cmake -G Ninja "$src" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
    -DCMAKE_C_COMPILER=$mingw-gcc-posix -DCMAKE_CXX_COMPILER=$mingw-g++-posix \
    -DCMAKE_FIND_ROOT_PATH="$prefix;/usr/$mingw" -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE,PACKAGE}=ONLY \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR:PATH=lib -DBUILD_SHARED_LIBS=ON \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG' "$@"
  ninja -j "$jobs" install
}

# with_autotools FOLDER-TO-MAKE [OPTION...]
with_autotools() {
  "$src/configure" --host=$mingw --prefix="$prefix" --disable-static --disable-dependency-tracking \
    CC=$mingw-gcc-posix CXX=$mingw-g++-posix CFLAGS=-O1 "${@:2}"
  make -C "$1" -j "$jobs" install
}

# with_gcc NAME ARGUMENT...: for a library whose own build is slower than its compilation.
with_gcc() {
  $mingw-gcc-posix -shared -O1 -I"$prefix/include" -L"$prefix/lib" -o "$prefix/bin/lib$1.dll" \
    -Wl,--out-implib,"$prefix/lib/lib$1.dll.a" "${@:2}"
}

# describe NAME VERSION [REQUIRED]: for pkg-config.
describe() {
  printf '%s\n' "Name: $1" "Description: $1" "Version: $2" "Requires: ${3:-}" \
    "Cflags: -I$prefix/include" "Libs: -L$prefix/lib -l$1" >"$prefix/lib/pkgconfig/$1.pc"
}

recipe_libffi() { with_autotools . --disable-docs --disable-multi-os-directory; }
recipe_pcre2() { with_cmake -DPCRE2_BUILD_{TESTS,PCRE2GREP}=OFF -DBUILD_STATIC_LIBS=OFF; }
recipe_gettext() { src=$src/gettext-runtime with_autotools intl --disable-{java,csharp,libasprintf}; }
recipe_glib2.0() { with_meson -Dtests=false -Dnls=enabled; }
recipe_expat() { src=$src/expat with_cmake -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF; }
recipe_libpng1.6() { with_cmake -DPNG_{STATIC,EXECUTABLES,TESTS}=OFF; }
recipe_libjpeg-turbo() { with_cmake -DENABLE_STATIC=OFF -DWITH_{SIMD,TURBOJPEG}=OFF; }
recipe_tiff() { with_cmake -Dtiff-{tools,tests,contrib,docs}=OFF -D{cxx,jpeg,old-jpeg}=OFF; }
recipe_freetype() { with_meson -Dzlib=system; }
recipe_fontconfig() { with_meson; }
recipe_pixman() { with_meson; }
recipe_cairo() {
  with_autotools src --enable-{ft,fc,gobject} --disable-{xlib,xcb,trace,interpreter} \
    ax_cv_c_float_words_bigendian=no lt_cv_deplibs_check_method=pass_all LIBS=-lssp
  make -C util/cairo-gobject install
}
recipe_fribidi() { with_meson -Ddocs=false; }
recipe_harfbuzz() {
  # shellcheck disable=SC2046
  with_gcc harfbuzz -DHAVE_{FREETYPE,GLIB,GDI} -fno-{exceptions,rtti,threadsafe-statics} -Wa,-mbig-obj \
    "$src/src/harfbuzz.cc" $(pkg-config --cflags --libs glib-2.0 freetype2) -lgdi32
  cp "$src"/src/hb*.h "$prefix/include"
  describe harfbuzz 6.0.0
}
recipe_pango1.0() { with_meson -D{fontconfig,freetype,cairo}=enabled; }
recipe_gdk-pixbuf() {
  with_meson -D{png,jpeg}=enabled -Dbuiltin_loaders=all -D{man,tests,installed_tests}=false
}
recipe_graphene() { with_meson -D{tests,installed_tests}=false; }
recipe_libepoxy() { with_meson -Dtests=false -Degl=no; }
recipe_gtk4() {
  local gdk=$src/gdk/win32
  # A dialog is centred as if it and its parent had no size.
  sed -Ei 's/_gdk_win32_adjust_client_rect \((window|.*owner.), &/GetWindowRect (GDK_SURFACE_HWND (\1), \&/' \
    "$gdk/gdksurface-win32.c"
  # Once a dialog closes, its parent takes the next click, even one in another window.
  sed -i '/SetCapture.*transient_owner/d' "$gdk/gdkevents-win32.c"
  with_meson -D{demos,build-examples,build-tests}=false -D{media-gstreamer,print-cups,f16c}=disabled
}
recipe_libadwaita-1() { with_meson -D{vapi,tests,examples}=false; }
recipe_libxml2() {
  cp "$windows_folder/iconv.h" "$prefix/include"
  with_cmake -DIconv_IS_BUILT_IN=OFF -DIconv_LIBRARY="$prefix/lib/libglib-2.0.dll.a" \
    -DLIBXML2_WITH_{CATALOG,DEBUG,FTP,HTTP,LZMA,MODULES,PYTHON,TESTS,ZLIB}=OFF
  sed -i 's/ -liconv//' "$prefix/lib/pkgconfig/libxml-2.0.pc"
}
recipe_jansson() { with_cmake -DJANSSON_{BUILD_SHARED_LIBS,WITHOUT_TESTS}=ON -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF; }
recipe_libcsv() {
  with_gcc csv "$src/libcsv.c"
  cp "$src/csv.h" "$prefix/include"
}
recipe_glpk() {
  local parts=("$src"/src/{amd,api,bflib,colamd,draft,env,intopt,minisat,misc,mpl,npp,proxy,simplex})
  # shellcheck disable=SC2046
  with_gcc glpk -D__WOE__ -DTLS=__thread -include "$windows_folder/qsort.h" -I"$src/src" "${parts[@]/#/-I}" \
    $(find "${parts[@]}" -name '*.c' ! -name main.c | sort) -lz -lglib-2.0
  cp "$src/src/glpk.h" "$prefix/include"
}
recipe_sqlite3() {
  env -u CPPFLAGS -u LDFLAGS "$src/configure" --disable-tcl --enable-fts5
  make sqlite3.c
  with_gcc sqlite3 -DSQLITE_ENABLE_{FTS5,DBSTAT_VTAB} sqlite3.c
  cp sqlite3.h "$prefix/include"
  describe sqlite3 "$(cat "$src/VERSION")"
}
# Only its zip format, with the settings that it ships for MinGW.
recipe_libarchive() {
  local part=$src/libarchive/archive
  grep -v 'WINVER\|_WIN32_WINNT' "$src/contrib/android/config/windows_host.h" >config.h
  # That one message would link every other format.
  with_gcc archive -I. -DHAVE_{CONFIG_H,ZLIB_H,LIBZ} -D__LIBARCHIVE_CONFIG_H_INCLUDED '-D__archive_write_entry_filetype_unsupported(...)=' \
    "$part"_{acl,check_magic,cryptor,entry,entry_{sparse,xattr},hmac,options,ppmd8,random,rb}.c \
    "$part"_{string,string_sprintf,util,virtual,windows,write,write_set_{format_zip,options,passphrase}}.c \
    "$part"_{read,read_{add_passphrase,open_memory,set_options,support_format_zip}}.c -lz -lbcrypt
  cp "$src"/libarchive/archive{,_entry}.h "$prefix/include"
  describe archive 3.6.2
  mv "$prefix"/lib/pkgconfig/{,lib}archive.pc
}
recipe_gmime() {
  mkdir -p "$prefix/include/gmime"
  cp "$src"/gmime/*.h "$prefix/include/gmime"
  sed 's/@GMIME_MAJOR_VERSION@/3/; s/@GMIME_MINOR_VERSION@/2/; s/@GMIME_MICRO_VERSION@/13/; s/@.*@/0/' \
    "$src/gmime/gmime-version.h.in" >"$prefix/include/gmime/gmime-version.h"
  touch config.h
  # shellcheck disable=SC2046
  with_gcc gmime-3.0 -DHAVE_GETHOSTNAME -DHAVE_GETADDRINFO -I. -I"$src/util" -I"$prefix/include/gmime" \
    "$src"/gmime/{gmime*,internet-address}.c "$src"/util/*.c $(pkg-config --cflags --libs gio-2.0) -lz -lws2_32
  describe gmime-3.0 3.2.13 gio-2.0
}
recipe_poppler() {
  # Most of the time would go on reading these again and again.
  printf '#include <%s>\n' algorithm atomic functional map memory mutex optional set string unordered_map vector >std.h
  echo "cmake_language(DEFER CALL target_precompile_headers poppler PRIVATE \$<\$<COMPILE_LANGUAGE:CXX>:$PWD/std.h>)" >std.cmake
  with_cmake -DCMAKE_PROJECT_INCLUDE="$PWD/std.cmake" -DCMAKE_CXX_FLAGS="$CPPFLAGS" \
    -DENABLE_{BOOST,CPP,QT5,QT6,LIBCURL,GOBJECT_INTROSPECTION}=OFF \
    -DBUILD_{GTK,CPP,MANUAL}_TESTS=OFF -DWITH_{NSS3,PNG,TIFF,GTK}=OFF -DENABLE_{CMS,LIBOPENJPEG}=none
}

# build_windows_library SHA-256 TARBALL: unless it is there, from the same sources and recipe.
build_windows_library() {
  local name=${2%%_*} patches patches_sum stamp
  local src=$windows_libraries/sources/$name work=$windows_libraries/work/$name

  read -r patches_sum patches <<<"$(grep -F " ${name}_" "$windows_folder/patches.sha256")"
  unpack_source "$src" "$name" "$2" "$1" "$patches" "$patches_sum"
  stamp=$(echo "$1$patches_sum"; declare -f "recipe_$name")
  [ "$(cat "$work.done" 2>/dev/null)" != "$stamp" ] || return 0

  echo "Building $name for Windows; its log is $work.log"
  rm -rf "$work" "$work.done"
  mkdir -p "$work" "$prefix"/{bin,include,lib/pkgconfig}
  (
    trap '[ $? -eq 0 ] || echo "Could not build $name." >&4' EXIT
    use_mingw
    cd "$work" || exit
    "recipe_$name"
  ) 4>&2 </dev/null >"$work.log" 2>&1
  echo "$stamp" >"$work.done"
  rm -rf "$work"
}

build_windows_libraries() {
  local sum tarball
  while read -r -u 3 sum tarball; do
    build_windows_library "$sum" "$tarball"
  done 3<"$windows_folder/sources.sha256"
}
