/* Preloaded into a program, this kills it just before the $KILL_AT-th time that it changes a file. */

#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static void count(void) {
    static long changes;
    if (++changes == atol(getenv("KILL_AT"))) raise(SIGKILL);
}

ssize_t pwrite64(int file, const void *bytes, size_t length, off64_t at) {
    count();
    return syscall(SYS_pwrite64, file, bytes, length, at);
}

int ftruncate64(int file, off64_t length) {
    count();
    return syscall(SYS_ftruncate, file, length);
}

int fsync(int file) {
    (void)file;
    count();
    return 0;
}

int unlink(const char *path) {
    count();
    return unlinkat(AT_FDCWD, path, 0);
}
