/* Preloaded into a program, this copies each file to $SYNCED_FOLDER whenever the program syncs it.
 * That folder then holds what a power cut would leave, if no write reached the disk unasked. */

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

int fsync(int file) {
    char link[64], path[PATH_MAX] = {0}, partial[PATH_MAX], whole[PATH_MAX];
    struct stat status;
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    if (fstat(file, &status) != 0 || readlink(link, path, sizeof path - 1) < 0) return -1;
    if (!S_ISREG(status.st_mode) || !strstr(path, "/hangmind.db") || strstr(path, "-journal")) return 0;

    const char *folder = getenv("SYNCED_FOLDER");
    snprintf(partial, sizeof partial, "%s/partial-%d", folder, getpid());
    snprintf(whole, sizeof whole, "%s%s", folder, strrchr(path, '/'));
    /* The file is not opened again, since closing it would release the program's locks. */
    int copy = open(partial, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    off_t copied = 0;
    while (sendfile(copy, file, &copied, 1 << 20) > 0) {}
    close(copy);
    return copied == status.st_size ? rename(partial, whole) : -1;
}

int fdatasync(int file) { return fsync(file); }
