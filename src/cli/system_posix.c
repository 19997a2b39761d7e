#define _XOPEN_SOURCE 700
/* For madvise(), since posix_madvise() ignores MADV_DONTNEED. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#define _FILE_OFFSET_BITS 64

#include "cli/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    PATH_SIZE = 4096,
    MOST_LINKS = 40,
    PERMISSIONS = 0777,
    NEW_FILE_PERMISSIONS = 0666
};

/* Global, because signal handlers need them. */
static struct {
    volatile sig_atomic_t exists;
    char path[PATH_SIZE];
    char target[PATH_SIZE];
} temporary;
static struct {
    char *data;
    size_t size;
    int failure_status;
} mapping;

bool system_start(struct arguments *arguments)
{
    (void)arguments;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* Were standard error closed, the output could take its number and receive the messages. */
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        int useless_mode = descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY;
        if (fcntl(descriptor, F_GETFD) < 0 && open("/dev/null", useless_mode) < 0)
            return false;
    }
    return true;
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool system_shows_color(FILE *stream)
{
    const char *type = getenv("TERM");
    return type && strcmp(type, "dumb") != 0 && system_is_terminal(stream);
}

bool system_write(FILE *stream, const void *data, size_t size)
{
    return fwrite(data, 1, size, stream) == size;
}

bool system_found_pipe_closed(void)
{
    return errno == EPIPE;
}

bool system_is_separator(char c)
{
    return c == '/';
}

bool system_kind_of(const char *path, enum file_kind *kind)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    *kind = S_ISREG(status.st_mode) ? FILE_REGULAR : FILE_OTHER;
    if (S_ISDIR(status.st_mode))
        *kind = FILE_FOLDER;
    return true;
}

static enum file_kind kind_of(DIR *folder, const char *name)
{
    struct stat status;
    /* Whoever opens it will report why it cannot be examined. */
    if (fstatat(dirfd(folder), name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return FILE_REGULAR;
    if (S_ISDIR(status.st_mode))
        return FILE_FOLDER;
    if (S_ISLNK(status.st_mode) && fstatat(dirfd(folder), name, &status, 0) != 0)
        return FILE_OTHER;
    return S_ISREG(status.st_mode) ? FILE_REGULAR : FILE_OTHER;
}

bool system_visit_folder(const char *path,
                         void (*visit)(void *state, const char *name, enum file_kind kind),
                         void *state)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    errno = 0;
    for (const struct dirent *entry; (entry = readdir(folder)); errno = 0)
        visit(state, entry->d_name, kind_of(folder, entry->d_name));
    int error = errno;
    closedir(folder);
    errno = error;
    return error == 0;
}

bool system_make_folder(const char *path)
{
    struct stat status;
    return (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) || mkdir(path, PERMISSIONS) == 0;
}

FILE *system_create_file(const char *path)
{
    return fopen(path, "wbx");
}

FILE *system_open_input(const char *path)
{
    return fopen(path, "rb");
}

uint64_t system_size_left(FILE *stream)
{
    struct stat status;
    if (fstat(fileno(stream), &status) != 0 || !S_ISREG(status.st_mode))
        return 0;
    off_t position = stream == stdin ? lseek(STDIN_FILENO, 0, SEEK_CUR) : 0;
    return position >= 0 && position < status.st_size ? (uint64_t)(status.st_size - position) : 0;
}

bool system_is_same_file(FILE *stream, const char *path)
{
    struct stat open;
    struct stat named;
    return stat(path, &named) == 0 && S_ISREG(named.st_mode) && fstat(fileno(stream), &open) == 0 &&
           open.st_dev == named.st_dev && open.st_ino == named.st_ino;
}

/* Replaces the last name in `path` with `name`, or all of `path` if `name` is absolute. */
static bool move_to(char path[PATH_SIZE], const char *name)
{
    const char *slash = *name == '/' ? NULL : strrchr(path, '/');
    size_t kept = slash ? (size_t)(slash + 1 - path) : 0;
    size_t size = strlen(name) + 1;
    if (size > PATH_SIZE - kept) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(path + kept, name, size);
    return true;
}

/* The N of /dev/fd/N or /proc/self/fd/N, or -1. */
static int own_descriptor(const char *path)
{
    static const char *const folders[] = { "/dev/fd/", "/proc/self/fd/" };
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        if (strstr(path, folders[i]) != path)
            continue;
        const char *const digits = path + strlen(folders[i]);
        char *end;
        const long number = strtol(digits, &end, 10);
        return end > digits && !*end && number >= 0 && number <= INT_MAX ? (int)number : -1;
    }
    return -1;
}

/* Such a name stands for a file that a process holds open. It would never see a replacement. */
static bool names_descriptor(const char *path)
{
    return strstr(path, "/dev/fd/") == path || strstr(path, "/proc/") == path;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static bool follow_links(char path[PATH_SIZE])
{
    for (int count = 0; count < MOST_LINKS; count++) {
        char link[PATH_SIZE + 1];
        ssize_t length = names_descriptor(path) ? -1 : readlink(path, link, PATH_SIZE);
        if (length < 0)
            return true;
        link[length] = '\0';
        if (!move_to(path, link))
            return false;
    }
    errno = ELOOP;
    return false;
}

static void remove_temporary(void)
{
    int error = errno;
    if (temporary.exists)
        unlink(temporary.path);
    temporary.exists = false;
    errno = error;
}

static void interrupted(int number)
{
    remove_temporary();
    signal(number, SIG_DFL);
    raise(number);
}

static void file_was_cut(int number)
{
    static const char message[] = "error: an input file was cut short while it was being read\n";
    (void)number;
    if (temporary.exists)
        unlink(temporary.path);
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    _exit(mapping.failure_status);
}

void *system_map(FILE *stream, size_t size, int failure_status)
{
    char *const data = mmap(NULL, size, PROT_READ, MAP_PRIVATE, fileno(stream), 0);
    if (data == MAP_FAILED)
        return NULL;
    mapping.data = data;
    mapping.size = size;
    mapping.failure_status = failure_status;
    signal(SIGBUS, file_was_cut);
    return data;
}

void system_unmap(void *data, size_t size)
{
    if (data == mapping.data)
        mapping.size = 0;
    munmap(data, size);
}

void system_drop_pages(void *unused, const void *data, size_t size)
{
    (void)unused;
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t offset = (uintptr_t)data - (uintptr_t)mapping.data;
    if (offset < mapping.size && size <= mapping.size - offset)
        madvise(mapping.data + offset - offset % page, (offset % page + size) / page * page,
                MADV_DONTNEED);
}

/* Signals are blocked meanwhile, so that none ends the program before the file can be removed. */
static int create_temporary(void)
{
    static const int fatal[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGXCPU };
    struct sigaction action = { .sa_handler = interrupted };
    sigset_t blocked_before;
    sigfillset(&action.sa_mask);
    sigprocmask(SIG_BLOCK, &action.sa_mask, &blocked_before);
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
        struct sigaction before;
        if (sigaction(fatal[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(fatal[i], &action, NULL);
    }
    int descriptor = mkstemp(temporary.path);
    temporary.exists = descriptor >= 0;
    sigprocmask(SIG_SETMASK, &blocked_before, NULL);
    return descriptor;
}

/* Gives the old file's owner and mode, as far as this user may. `old` is NULL for a new file. */
static void set_permissions(int descriptor, const struct stat *old)
{
    mode_t mask = umask(0);
    umask(mask);
    mode_t mode = old ? old->st_mode & PERMISSIONS : NEW_FILE_PERMISSIONS & ~mask;
    /* If the group cannot be kept, the new group gets no more than the umask allows. */
    if (old && fchown(descriptor, old->st_uid, old->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, old->st_gid) != 0)
        mode &= ~(mask & S_IRWXG);
    fchmod(descriptor, mode);
}

static FILE *open_replacement(const struct stat *old)
{
    /* rename() would replace a read-only file. */
    if (old && access(temporary.target, W_OK) != 0)
        return NULL;
    memcpy(temporary.path, temporary.target, PATH_SIZE);
    int descriptor = move_to(temporary.path, ".dxcyaml-XXXXXX") ? create_temporary() : -1;
    if (descriptor < 0)
        return NULL;
    set_permissions(descriptor, old);
    FILE *stream = fdopen(descriptor, "wb");
    if (!stream)
        remove_temporary();
    return stream;
}

FILE *system_open_output(const char *path)
{
    *temporary.target = '\0';
    if (!move_to(temporary.target, path) || !follow_links(temporary.target))
        return NULL;
    /* Opening the name again would give a second position in the file, and the two would clash. */
    const int descriptor = own_descriptor(temporary.target);
    if (descriptor >= 0) {
        const int copy = dup(descriptor);
        return copy < 0 ? NULL : fdopen(copy, "wb");
    }
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return fopen(path, "wb");
    if (names_descriptor(temporary.target))
        return fopen(path, "ab");
    return open_replacement(exists ? &status : NULL);
}

bool system_close_output(FILE *stream, bool keep)
{
    bool done = fclose(stream) == 0;
    if (done && keep && temporary.exists) {
        done = rename(temporary.path, temporary.target) == 0;
        temporary.exists = !done;
    }
    remove_temporary();
    return done;
}
