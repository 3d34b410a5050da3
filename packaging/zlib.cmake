# Takes the place of zlib's own CMakeLists.txt, which always builds a shared library too, and needs
# a file for it that Debian leaves out.
cmake_minimum_required(VERSION 3.22)
project(zlib C)

add_library(z STATIC adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
install(TARGETS z)
install(FILES zconf.h zlib.h DESTINATION include)
