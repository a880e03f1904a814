AC_PREREQ([2.69])
AC_INIT([clew], [1.2])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_SEARCH_LIBS([u8_check], [unistring], [],
  [AC_MSG_ERROR([libunistring is missing])])
AC_CHECK_HEADER([unistr.h], [], [AC_MSG_ERROR([unistr.h is missing])])
AC_CHECK_MEMBER([struct stat.st_mtimespec],
  [AC_DEFINE([st_mtim], [st_mtimespec], [As macOS calls it.])], [],
  [[#include <sys/stat.h>]])

PKG_CHECK_MODULES([CURSES], [ncursesw >= 6.1])
PKG_CHECK_MODULES([FORMATS], [inih zlib expat])
AC_ARG_WITH([cairo],
  [AS_HELP_STRING([--without-cairo],
    [build without cairo and libsixel, and so without pictures])])
AS_IF([test "$with_cairo" != no],
  [PKG_CHECK_MODULES([PICTURES], [cairo cairo-svg cairo-png libsixel], [],
     [AC_MSG_ERROR([cairo or libsixel is missing; --without-cairo needs neither])])
   AC_SEARCH_LIBS([round], [m])
   AC_DEFINE([HAVE_CAIRO], [1], [Pictures can be drawn.])])
PKG_CHECK_MODULES([TESTING], [criterion vterm], [testing=yes], [testing=no])
AM_CONDITIONAL([TESTING], [test "$testing" = yes])

AC_MSG_CHECKING([whether vector instructions can be chosen at run time])
dnl It has to run: musl links such a program but cannot load it.
AC_RUN_IFELSE(
  [AC_LANG_PROGRAM(
    [[__attribute__((target_clones("arch=x86-64-v3", "default")))
      static int one(void) { return 1; }]],
    [[return !one();]])],
  [AC_MSG_RESULT([yes])
   AC_DEFINE([HAVE_TARGET_CLONES], [1], [Functions can be cloned per CPU.])],
  [AC_MSG_RESULT([no])], [AC_MSG_RESULT([no])])

WARNINGS="-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes"
WARNINGS="$WARNINGS -Wmissing-prototypes -Wformat=2 -Wcast-qual -Wvla -Wundef"
WARNINGS="$WARNINGS -Wwrite-strings -Wpointer-arith"
AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

dnl So that the program finds its files before it is installed.
AC_CONFIG_COMMANDS([links],
  [for folder in data rooms; do
     test -e $folder || ln -s "$srcdir/$folder" $folder
   done])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
