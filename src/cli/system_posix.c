#define _XOPEN_SOURCE 700
/* For madvise(), since posix_madvise() ignores MADV_DONTNEED. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#define _FILE_OFFSET_BITS 64

#include "cli/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#if defined(__APPLE__)
#include <copyfile.h>
#elif defined(__linux__)
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

enum {
    PATH_SIZE = 4096,
    TEMPORARY_NAME_SIZE = 32,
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

bool system_start(void)
{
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

bool system_visit_folder(const char *path, system_visitor *visit, void *state)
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

/* Signals wait meanwhile, so that none leaves the file cut short. */
bool system_write_new_file(const char *path, const void *data, size_t size)
{
    sigset_t all;
    sigset_t blocked_before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &blocked_before);
    FILE *const stream = fopen(path, "wbx");
    bool is_written = stream && fwrite(data, 1, size, stream) == size;
    if (stream)
        is_written &= fclose(stream) == 0;
    const int error = errno;
    if (stream && !is_written)
        unlink(path);
    sigprocmask(SIG_SETMASK, &blocked_before, NULL);
    errno = error;
    return is_written;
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

/*
 * The N of /dev/fd/N or /proc/PID/fd/N, by whatever path, or -1. Such a name stands for a file that
 * a process holds open, and that would never see a replacement. Any other name in /proc, such as
 * /proc/self/cwd/a.cso, is an ordinary one.
 */
static int descriptor_named(const char *path, bool *is_own)
{
    const char *const slash = strrchr(path, '/');
    const char *const name = slash ? slash + 1 : path;
    char *end;
    const long number = strtol(name, &end, 10);
    if (end == name || *end || number < 0 || number > INT_MAX)
        return -1;
    char beside[PATH_SIZE];
    memcpy(beside, path, strlen(path) + 1);
    char *const folder = move_to(beside, ".") ? realpath(beside, NULL) : NULL;
    char *const own_folder = realpath("/dev/fd", NULL);
    *is_own = folder && own_folder && strcmp(folder, own_folder) == 0;
    const bool is_descriptor = *is_own || (folder && fnmatch("/proc/*/fd", folder, 0) == 0);
    free(folder);
    free(own_folder);
    return is_descriptor ? (int)number : -1;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static bool follow_links(char path[PATH_SIZE])
{
    for (int count = 0; count < MOST_LINKS; count++) {
        char link[PATH_SIZE + 1];
        const bool is_descriptor = descriptor_named(path, &(bool){ false }) >= 0;
        ssize_t length = is_descriptor ? -1 : readlink(path, link, PATH_SIZE);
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
static int create_temporary(mode_t mode)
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
    /* mkstemp() takes no mode, so a new file would not get its folder's default access list. */
    int descriptor = -1;
    errno = EEXIST;
    for (unsigned long number = (unsigned long)getpid(); descriptor < 0 && errno == EEXIST;
         number++) {
        char name[TEMPORARY_NAME_SIZE];
        snprintf(name, sizeof name, ".dxcyaml-%lu", number);
        if (move_to(temporary.path, name))
            descriptor = open(temporary.path, O_WRONLY | O_CREAT | O_EXCL, mode);
    }
    temporary.exists = descriptor >= 0;
    sigprocmask(SIG_SETMASK, &blocked_before, NULL);
    return descriptor;
}

/*
 * Gives the new file the old one's owner, mode, access list and other extended attributes. Only
 * losing the list is an error: the owner or a security label may not be this user's to set.
 */
static bool copy_permissions(int descriptor, const struct stat *old)
{
    const mode_t mask = umask(0);
    umask(mask);
    mode_t mode = old->st_mode & PERMISSIONS;
    /* If the group cannot be kept, the new group gets no more than the umask allows. */
    if (fchown(descriptor, old->st_uid, old->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, old->st_gid) != 0)
        mode &= ~(mask & S_IRWXG);
#if defined(__APPLE__)
    if (copyfile(temporary.target, temporary.path, NULL, COPYFILE_ACL | COPYFILE_XATTR) != 0)
        return false;
#elif defined(__linux__)
    static const char access_list[] = "system.posix_acl_access";
    static char names[XATTR_LIST_MAX];
    static char value[XATTR_SIZE_MAX];
    /* The new file may have inherited a list from its folder that the old one lacks. */
    fremovexattr(descriptor, access_list);
    const ssize_t end = listxattr(temporary.target, names, sizeof names);
    for (const char *name = names; name - names < end; name += strlen(name) + 1) {
        const ssize_t size = getxattr(temporary.target, name, value, sizeof value);
        if ((size < 0 || fsetxattr(descriptor, name, value, (size_t)size, 0) != 0) &&
            strcmp(name, access_list) == 0)
            return false;
    }
#endif
    fchmod(descriptor, mode);
    return true;
}

static FILE *open_replacement(const struct stat *old)
{
    /* rename() would replace a read-only file. */
    if (old && access(temporary.target, W_OK) != 0)
        return NULL;
    memcpy(temporary.path, temporary.target, PATH_SIZE);
    const int descriptor = create_temporary(old ? S_IRUSR | S_IWUSR : NEW_FILE_PERMISSIONS);
    if (descriptor < 0)
        return NULL;
    FILE *stream = !old || copy_permissions(descriptor, old) ? fdopen(descriptor, "wb") : NULL;
    if (!stream) {
        close(descriptor);
        remove_temporary();
    }
    return stream;
}

FILE *system_open_output(const char *path)
{
    *temporary.target = '\0';
    if (!move_to(temporary.target, path) || !follow_links(temporary.target))
        return NULL;
    /* Opening the name again would give a second position in the file, and the two would clash. */
    bool is_own = false;
    const int descriptor = descriptor_named(temporary.target, &is_own);
    if (is_own) {
        const int copy = dup(descriptor);
        return copy < 0 ? NULL : fdopen(copy, "wb");
    }
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (descriptor >= 0 || (exists && !S_ISREG(status.st_mode)))
        return fopen(path, descriptor >= 0 ? "ab" : "wb");
    return open_replacement(exists ? &status : NULL);
}

bool system_close_output(FILE *stream, bool keep)
{
    /* Unless the bytes reach the disk before the new name does, a crash leaves an empty file. */
    bool done = !keep || !temporary.exists ||
                (fflush(stream) == 0 && (fsync(fileno(stream)) == 0 || errno == EINVAL));
    done &= fclose(stream) == 0;
    if (done && keep && temporary.exists) {
        done = rename(temporary.path, temporary.target) == 0;
        temporary.exists = !done;
    }
    remove_temporary();
    return done;
}
