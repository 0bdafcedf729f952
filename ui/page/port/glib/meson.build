glib_root = libraries / 'glib'

glib_values = configuration_data({
  'GLIB_MAJOR_VERSION': 2,
  'GLIB_MINOR_VERSION': 74,
  'GLIB_MICRO_VERSION': 6,
  'GLIB_HAVE_ALLOCA_H': true,
  'GLIB_USING_SYSTEM_PRINTF': true,
  'GLIB_STATIC_COMPILATION': true,
  'G_HAVE_GROWING_STACK': 0,
  'G_ATOMIC_LOCK_FREE': true,
  'glib_os': '#define G_OS_UNIX',
  'glib_vacopy': '#define G_VA_COPY va_copy',
  'glib_extension': '',
  'gint64_constant': '(val##LL)',
  'guint64_constant': '(val##ULL)',
  'glib_size_type_define': 'long',
  'glib_intptr_type_define': 'long',
  'glib_msize_type': 'LONG',
  'glib_gpi_cast': '(glong)',
  'glib_gpui_cast': '(gulong)',
  'g_threads_impl_def': 'POSIX',
  'g_bs_native': 'LE',
  'g_bs_alien': 'BE',
  'g_byte_order': 'G_LITTLE_ENDIAN',
  'g_pollfd_format': '"%d"',
  'g_module_suffix': 'so',
  'g_pid_type': 'int',
  'g_pid_format': '"i"',
  'g_dir_separator': '/',
  'g_searchpath_separator': ':',
})
foreach type, modifier : {'int16': 'h', 'int32': '', 'int64': 'll', 'intptr': 'l'}
  glib_values.set_quoted(f'g@type@_modifier', modifier)
  glib_values.set_quoted(f'g@type@_format', modifier + 'i')
  glib_values.set_quoted(f'gu@type@_format', modifier + 'u')
endforeach
foreach key, value : {
  'gint16': 'short', 'gint32': 'int', 'gint64': 'long long',
  'gsize_modifier': '"l"', 'gssize_modifier': '"l"', 'gsize_format': '"lu"', 'gssize_format': '"li"',
  'glib_void_p': 4, 'glib_long': 4, 'glib_size_t': 4, 'glib_ssize_t': 4,
  'gintbits': 32, 'glongbits': 32, 'gsizebits': 32,
  'g_pollin': 1, 'g_pollpri': 2, 'g_pollout': 4, 'g_pollerr': 8, 'g_pollhup': 16, 'g_pollnval': 32,
  'g_af_unix': 1, 'g_af_inet': 2, 'g_af_inet6': 10, 'g_msg_oob': 1, 'g_msg_peek': 2, 'g_msg_dontroute': 4,
}
  glib_values.set(key, value)
endforeach
configure_file(
  input: glib_root / 'glib/glibconfig.h.in',
  output: 'glibconfig.h',
  configuration: glib_values,
)

glib_config = configuration_data({
  '_GNU_SOURCE': 1,
  'GLIB_BINARY_AGE': 7406,
  'GLIB_INTERFACE_AGE': 6,
  'GETTEXT_PACKAGE': '"glib20"',
  'GLIB_LOCALE_DIR': '""',
  'GLIB_CHARSETALIAS_DIR': '""',
  'GLIB_LOCALSTATEDIR': '""',
  'GLIB_RUNSTATEDIR': '""',
  'ALIGNOF_GUINT32': 4,
  'ALIGNOF_GUINT64': 8,
  'ALIGNOF_UNSIGNED_LONG': 4,
  'SIZEOF_CHAR': 1,
  'SIZEOF_INT': 4,
  'SIZEOF_LONG': 4,
  'SIZEOF_VOID_P': 4,
  'SIZEOF_WCHAR_T': 4,
  'THREADS_POSIX': 1,
  'USE_SYSTEM_PRINTF': 1,
  '__GCC_HAVE_SYNC_COMPARE_AND_SWAP_4': 1,
})
foreach feature : [
  'C99_SNPRINTF', 'C99_VSNPRINTF', 'CLOCK_GETTIME', 'LANGINFO_CODESET', 'LC_MESSAGES', 'LOCALE_H',
  'POSIX_MEMALIGN', 'PTHREAD_CONDATTR_SETCLOCK', 'SETENV', 'STPCPY', 'SYS_SELECT_H', 'SYS_TIME_H',
  'UNISTD_H', 'UNIX98_PRINTF', 'UNSETENV', 'VASPRINTF',
]
  glib_config.set('HAVE_' + feature, 1)
endforeach
configure_file(output: 'config.h', configuration: glib_config)

glib_sources = []
foreach name : [
  'garcbox', 'garray', 'gatomic', 'gbacktrace', 'gbase64', 'gbytes', 'gcharset', 'gchecksum',
  'gconvert', 'genviron', 'gerror', 'ghash', 'glib-init', 'glist', 'gmarkup', 'gmem', 'gmessages',
  'gpattern', 'gprintf', 'gqsort', 'gquark', 'gqueue', 'grcbox', 'grefcount', 'gslice', 'gslist',
  'gstrfuncs', 'gstring', 'gstringchunk', 'gstrvbuilder', 'gtestutils', 'gthread', 'gthread-posix',
  'gunidecomp', 'guniprop', 'gutf8', 'gutils', 'libcharset/localcharset',
]
  glib_sources += glib_root / 'glib' / name + '.c'
endforeach

glib_arguments = ['-isystem' + glib_root, '-isystem' + glib_root / 'glib']
glib_dep = declare_dependency(
  link_with: static_library(
    'glib',
    glib_sources,
    c_args: [glib_arguments, '-w', '-DGLIB_COMPILATION', '-DG_DISABLE_ASSERT'],
    override_options: library_options,
  ),
  compile_args: [glib_arguments, '-idirafter' + meson.current_build_dir()],
  include_directories: root_include,
)
