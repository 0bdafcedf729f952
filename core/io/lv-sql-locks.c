/* A process loses all its POSIX locks on a file when it closes any descriptor on it, and GTK's file
 * chooser opens every file that it shows. The next program then takes the database for unused, and
 * deletes its live log. So SQLite is given locks that belong to an open file instead. They conflict
 * with other programs' POSIX locks as usual. Windows' locks are like that already. */

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include "core/io/lv-sql-private.h"

#include <fcntl.h>

#ifdef F_OFD_SETLK

#include <sys/stat.h>
#include <unistd.h>

/* SQLite expects all its descriptors on one file to share their locks, so one of them holds them
 * all. It closes none of them while that file is locked. */
typedef struct
{
  dev_t device;
  ino_t inode;
  int fd;
} Holder;

static GMutex mutex;
static GArray *holders;

static int
find_holder (int fd)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  struct stat file;

  if (fstat (fd, &file) != 0)
    return fd;

  for (guint i = 0; i < holders->len; i++)
    {
      const Holder *holder = &g_array_index (holders, Holder, i);

      if (holder->device == file.st_dev && holder->inode == file.st_ino)
        return holder->fd;
    }
  g_array_append_vals (holders, &(Holder){ file.st_dev, file.st_ino, fd }, 1);
  return fd;
}

static int
close_file (int fd)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  for (guint i = holders->len; i-- > 0;)
    if (g_array_index (holders, Holder, i).fd == fd)
      g_array_remove_index_fast (holders, i);
  return close (fd);
}

static int
control_file (int fd, int command, ...)
{
  va_list arguments;
  void *argument;
  struct flock *lock;

  /* As in the C library, a pointer stands for whatever the command takes. */
  va_start (arguments, command);
  argument = va_arg (arguments, void *);
  va_end (arguments);

  if (command != F_GETLK && command != F_SETLK && command != F_SETLKW)
    return fcntl (fd, command, argument);

  lock = argument;
  lock->l_pid = 0;
  if (command == F_GETLK)
    return fcntl (find_holder (fd), F_OFD_GETLK, lock);
  return fcntl (find_holder (fd), command == F_SETLK ? F_OFD_SETLK : F_OFD_SETLKW, lock);
}

void
lv_sql_protect_locks (void)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  sqlite3_vfs *vfs = sqlite3_vfs_find (NULL);

  if (holders != NULL)
    return;

  holders = g_array_new (FALSE, FALSE, sizeof (Holder));
  vfs->xSetSystemCall (vfs, "close", (sqlite3_syscall_ptr) close_file);
  vfs->xSetSystemCall (vfs, "fcntl", (sqlite3_syscall_ptr) control_file);
}

#else

void
lv_sql_protect_locks (void)
{
}

#endif
