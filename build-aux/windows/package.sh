# shellcheck shell=bash disable=SC2154
# ./dev package-windows: an installer and a portable zip, in build/package-windows.

windows_needs=(
  g++-mingw-w64-x86-64-posix:command=x86_64-w64-mingw32-g++-posix
  libz-mingw-w64-dev:
  libz-mingw-w64:
  bzip2:command=bzip2
  patch:command=patch
  cmake:command=cmake
  gperf:command=gperf
  tcl:command=tclsh
  sassc:command=sassc
  libgtk-4-bin:command=gtk4-encode-symbolic-svg
  librsvg2-bin:command=rsvg-convert
  icoutils:command=icotool
  nsis:command=makensis
  zip:command=zip
)

windows_package=$PWD/build/package-windows
windows_files=$windows_package/Livret

build_for_windows() (
  build_page
  use_mingw
  build windows --cross-file "$windows_folder/mingw.ini" --prefix=/ --buildtype=release \
    -Dpage="$PWD/build/page/ui/page"
)

add_libraries() {
  local name
  cp "$prefix"/bin/{*.dll,gdbus.exe,gspawn-*.exe} "/usr/$mingw"/lib/{zlib1,libwinpthread-1}.dll bin
  for name in libgcc_s_seh-1 libssp-0 libstdc++-6; do
    cp "$("$mingw-g++-posix" -print-file-name=$name.dll)" bin
  done
  "$mingw-strip" bin/*
  for name in share/locale/*; do
    cp "$prefix/$name"/LC_MESSAGES/{glib20,gtk40,libadwaita}.mo "$name/LC_MESSAGES"
  done
  cp "$prefix"/share/glib-2.0/schemas/*.xml share/glib-2.0/schemas
  glib-compile-schemas share/glib-2.0/schemas
}

add_fonts() {
  install -D -m 644 -t etc/fonts "$windows_folder/fonts.conf"
  install -D -m 644 -t share/fonts /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono}.ttf \
    /usr/share/fonts/truetype/noto/Noto{Sans,Serif}-{Regular,Bold,Italic,BoldItalic}.ttf
}

# add_icons SOURCE-FOLDER: as pictures, since the SVG library is not bundled.
add_icons() {
  local theme=share/icons/hicolor icon icons size
  mapfile -t icons < <(
    grep -rhoE '[a-z-]+-symbolic' --include='*.'{c,ui,scss} "$1/ui" \
      "$windows_libraries"/sources/{libadwaita-1/src,gtk4/gtk} --exclude-dir=inspector | sort -u |
      sed 's|.*|/&.svg|' | grep -Ff - <(find /usr/share/icons/Adwaita -name '*.svg' | sort)
    find "$windows_libraries/sources/libadwaita-1/src/icons" -name '*-symbolic.svg'
  )
  printf '%s\n' '[Icon Theme]' Name=Hicolor Directories=16,32,128 >$theme/index.theme
  for size in 16 32 128; do
    printf '%s\n' "[$size]" "Size=$size" >>$theme/index.theme
    mkdir $theme/$size
    rsvg-convert --width $size --output $theme/$size/org.livret.Livret.png "$1/data/icons/org.livret.Livret.svg"
    for icon in "${icons[@]}"; do
      gtk4-encode-symbolic-svg --output $theme/$size "$icon" ${size}x$size
    done
  done
}

# add_licences SOURCE-FOLDER
add_licences() {
  local name
  install -D -m 644 "$1/COPYING" licences/livret/COPYING
  # Which sources these are, and what was changed in them.
  cp "$windows_folder"/{*.sha256,libraries.sh} licences
  for name in "$windows_libraries"/sources/*; do
    mkdir "licences/${name##*/}"
    (cd "$name" && find -L . -maxdepth 2 -type f \( -iname 'copying*' -o -iname 'licen[cs]e*' -o \
      -iname copyright -o -path './LICENSES/*' -o -name FTL.TXT -o -name README.ijg \) \
      -exec cp --parents -t "$windows_files/licences/${name##*/}" {} +)
  done
  for name in adwaita-icon-theme emscripten fonts-dejavu-core fonts-noto-core gcc-mingw-w64-base \
    libz-mingw-w64 mingw-w64-common nsis-common; do
    install -D -m 644 "/usr/share/doc/$name/copyright" "licences/$name/copyright"
  done
  # Those files refer to these.
  cp -rL /usr/share/common-licenses licences
}

dev_package_windows() {
  local root=$PWD version name
  require "${build_needs[@]}" "${windows_needs[@]}"
  build_windows_libraries
  build_for_windows

  rm -rf "$windows_package"
  meson install -C build/windows --no-rebuild --quiet --destdir "$windows_files"
  (
    cd "$windows_files" || exit
    rm -r share/{applications,bash-completion,man,metainfo,mime,icons/hicolor/*}
    add_libraries
    add_fonts
    add_icons "$root"
    add_licences "$root"
  )

  version=$(sed -n 's/^#define LV_VERSION "\(.*\)"/\1/p' build/windows/config.h)
  name=$windows_package/livret-$version
  makensis -V2 -INPUTCHARSET UTF8 -DVERSION="$version" -DFILES="$windows_files" -DOUTPUT="$name-setup.exe" \
    -DICON="$root/build/windows/build-aux/windows/livret.ico" "$windows_folder/livret.nsi"
  printf '@start "" "%%~dp0bin\\livret.exe" %%*\r\n' >"$windows_files/Start Livret.cmd"
  (cd "$windows_package" && zip -qr "$name-windows.zip" Livret)

  echo "Made:"
  printf '  %s\n' "$name-setup.exe" "$name-windows.zip"
}
