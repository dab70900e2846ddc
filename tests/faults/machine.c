/* Preloaded into a process, it gives it the clock and the disk that the file in $FAULTY_MACHINE describes. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

#define REAL(name) ({ static __typeof__(name) *real; real ? real : (real = dlsym(RTLD_NEXT, #name)); })

/* As in machine.py. */
typedef volatile struct { int64_t ahead_s, is_full, holds_syncs, is_awaited; } Machine;

/* A fork is given its machine after this library has been loaded, so it is looked for until it is found. */
static Machine *machine(void) {
    static Machine sound, *mapped;
    const char *path = mapped ? NULL : getenv("FAULTY_MACHINE");
    if (path) {
        int file = open(path, O_RDWR);
        void *memory = mmap(NULL, sizeof sound, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        if (memory == MAP_FAILED) abort();
        close(file);
        mapped = memory;
    }
    return mapped ? mapped : &sound;
}

int clock_gettime(clockid_t clock, struct timespec *now) {
    int failed = REAL(clock_gettime)(clock, now);
    if (!failed && (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE)) now->tv_sec += machine()->ahead_s;
    return failed;
}

int gettimeofday(struct timeval *now, void *zone) {
    int failed = REAL(gettimeofday)(now, zone);
    now->tv_sec += machine()->ahead_s;
    return failed;
}

time_t time(time_t *copy) {
    time_t now = REAL(time)(NULL) + machine()->ahead_s;
    return copy ? *copy = now : now;
}

static void wait_for_disk(void) {
    while (machine()->holds_syncs) {
        machine()->is_awaited = 1;
        usleep(5000);
    }
}

int fsync(int file) { return wait_for_disk(), REAL(fsync)(file); }
int fdatasync(int file) { return wait_for_disk(), REAL(fdatasync)(file); }

/* Both databases write at an offset, and sockets and logs do not. */
#define IF_ROOM(call) (machine()->is_full ? (errno = ENOSPC, -1) : call)

ssize_t pwrite(int file, const void *bytes, size_t size, off_t at) {
    return IF_ROOM(REAL(pwrite)(file, bytes, size, at));
}

ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t at) {
    return IF_ROOM(REAL(pwrite64)(file, bytes, size, at));
}

ssize_t pwritev(int file, const struct iovec *parts, int count, off_t at) {
    return IF_ROOM(REAL(pwritev)(file, parts, count, at));
}
