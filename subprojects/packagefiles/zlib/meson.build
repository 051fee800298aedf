# Only what inflates a stream.
project('zlib', 'c', version: '1.3.1', default_options: ['warning_level=0', 'werror=false'])

zlib_dep = declare_dependency(
  include_directories: include_directories('.', is_system: true),
  link_with: static_library('z', 'adler32.c', 'crc32.c', 'inffast.c', 'inflate.c', 'inftrees.c', 'zutil.c',
    build_by_default: false),
)
