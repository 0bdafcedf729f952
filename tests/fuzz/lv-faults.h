#pragma once

/* Makes the C library's writes fail, since root is refused nothing and a test has no disk to fill.
 * It replaces those functions for the whole program, so one file includes it, before all else. */

/* Fortified headers define open() themselves. */
#undef _FORTIFY_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

typedef enum
{
  LV_FAULT_NONE,
  LV_FAULT_READ_ONLY, /* no file or folder can be made */
  LV_FAULT_FULL,      /* half of the data is written, and then no more */
  LV_FAULT_LATE,      /* the write is lost on its way to the disk, as on a network */
  LV_FAULT_RENAME,
  LV_N_FAULTS,
} LvFault;

static LvFault current_fault;
static int n_spared;

/* After @spared calls of that kind, all fail. */
static inline void
lv_fault_set (LvFault fault, int spared)
{
  current_fault = fault;
  n_spared = spared;
}

static inline int
lv_fault_get_code (LvFault fault)
{
  static const int codes[LV_N_FAULTS] = {
    [LV_FAULT_READ_ONLY] = EROFS,
    [LV_FAULT_FULL] = ENOSPC,
    [LV_FAULT_LATE] = EIO,
    [LV_FAULT_RENAME] = EACCES,
  };

  return codes[fault];
}

static gboolean
must_fail (LvFault fault)
{
  if (fault != current_fault || n_spared-- > 0)
    return FALSE;
  errno = lv_fault_get_code (fault);
  return TRUE;
}

static gboolean
is_file (int fd)
{
  struct stat status;

  return fd > STDERR_FILENO && fstat (fd, &status) == 0 && S_ISREG (status.st_mode);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved */

int
open (const char *path, int flags, ...)
{
  va_list args;

  if ((flags & O_CREAT) == 0)
    return openat (AT_FDCWD, path, flags);

  va_start (args, flags);
  int mode = va_arg (args, int);
  va_end (args);
  return must_fail (LV_FAULT_READ_ONLY) ? -1 : openat (AT_FDCWD, path, flags, mode);
}

int
mkdir (const char *path, mode_t mode)
{
  return access (path, F_OK) != 0 && must_fail (LV_FAULT_READ_ONLY)
             ? -1
             : mkdirat (AT_FDCWD, path, mode);
}

ssize_t
write (int fd, const void *data, size_t size)
{
  gboolean fails = is_file (fd) && must_fail (LV_FAULT_FULL);

  if (fails && lseek (fd, 0, SEEK_CUR) > 0)
    return -1;
  return writev (fd, &(struct iovec){ (void *) data, fails ? size / 2 : size }, 1);
}

int
fsync (int fd)
{
  return is_file (fd) && must_fail (LV_FAULT_LATE) ? -1 : 0;
}

int
rename (const char *old, const char *new)
{
  return must_fail (LV_FAULT_RENAME) ? -1 : renameat (AT_FDCWD, old, AT_FDCWD, new);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
