#include "cli/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

enum {
    /* In UTF-16 units, each of which takes up to three bytes of UTF-8. */
    PATH_SIZE = 32768,
    /* What is added to a path: a prefix, and a temporary name or a wildcard. */
    PATH_MARGIN = 48,
    /* How many bytes are converted for the console at a time. */
    CONSOLE_PIECE = 4096,
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE
};

/* Global, because the handler of interruption needs it. */
static struct {
    volatile bool exists;
    wchar_t path[PATH_SIZE];
    wchar_t target[PATH_SIZE];
} temporary;

/* Sets errno from the last error of Windows, and returns false. */
static bool fail(void)
{
    static const struct {
        DWORD error;
        int number;
    } meanings[] = {
        { ERROR_FILE_NOT_FOUND, ENOENT }, { ERROR_PATH_NOT_FOUND, ENOENT },
        { ERROR_INVALID_DRIVE, ENOENT },  { ERROR_BAD_NETPATH, ENOENT },
        { ERROR_ACCESS_DENIED, EACCES },  { ERROR_SHARING_VIOLATION, EACCES },
        { ERROR_WRITE_PROTECT, EACCES },  { ERROR_FILE_EXISTS, EEXIST },
        { ERROR_ALREADY_EXISTS, EEXIST }, { ERROR_DISK_FULL, ENOSPC },
        { ERROR_INVALID_NAME, EINVAL },
    };
    const DWORD error = GetLastError();
    errno = EIO;
    for (size_t i = 0; i < ARRAYSIZE(meanings); i++)
        if (meanings[i].error == error)
            errno = meanings[i].number;
    return false;
}

static bool fits(DWORD length)
{
    errno = ENAMETOOLONG;
    return length ? length < PATH_SIZE - PATH_MARGIN : fail();
}

/* Windows takes a path beyond MAX_PATH only when it is absolute and has a prefix. */
static bool widen(const char *path, wchar_t wide[PATH_SIZE])
{
    wchar_t full[PATH_SIZE];
    if (!fits((DWORD)MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, PATH_SIZE)))
        return false;
    DWORD length = GetFullPathNameW(wide, PATH_SIZE, full, NULL);
    if (!fits(length))
        return false;
    if (length >= MAX_PATH - PATH_MARGIN && wcsncmp(full, L"\\\\?\\", 4) != 0) {
        bool is_remote = full[0] == L'\\';
        wcscpy(wide, is_remote ? L"\\\\?\\UNC" : L"\\\\?\\");
        wcscat(wide, is_remote ? full + 1 : full);
    }
    return true;
}

/* The shell leaves wildcards to the program. This has MinGW's runtime expand them. */
int _dowildcard = 1; /* NOLINT(bugprone-reserved-identifier): the runtime has chosen the name. */

int main(int argc, char **argv);
int wmain(int count, wchar_t **wide);

/* The entry point. Windows would give main() a code page that cannot spell every name. */
int wmain(int count, wchar_t **wide)
{
    char **const words = calloc((size_t)count + 1, sizeof *words);
    for (int i = 0; i < count; i++) {
        const int size = 3 * (int)wcslen(wide[i]) + 1;
        if (!words || !(words[i] = malloc((size_t)size)))
            abort();
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, words[i], size, NULL, NULL);
    }
    return main(count, words);
}

static void remove_temporary(void)
{
    if (temporary.exists)
        DeleteFileW(temporary.path);
    temporary.exists = false;
}

static BOOL WINAPI interrupted(DWORD event)
{
    (void)event;
    remove_temporary();
    return FALSE;
}

bool system_start(void)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    SetConsoleCtrlHandler(interrupted, TRUE);
    return true;
}

static HANDLE handle_of(FILE *stream)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the runtime keeps handles as integers. */
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

/* _isatty() would take NUL for one. */
bool system_is_terminal(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

bool system_shows_color(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode) &&
           SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* A console gets UTF-16. Its code page is shared with other programs, and so is left alone. */
bool system_write(FILE *stream, const void *data, size_t size)
{
    if (!system_is_terminal(stream))
        return fwrite(data, 1, size, stream) == size;
    if (fflush(stream) != 0)
        return false;
    for (const char *text = data; size > 0;) {
        size_t length = size < CONSOLE_PIECE ? size : CONSOLE_PIECE;
        while (length < size && length > 1 && (text[length] & 0xC0) == 0x80)
            length--;
        wchar_t wide[CONSOLE_PIECE];
        int count = MultiByteToWideChar(CP_UTF8, 0, text, (int)length, wide, CONSOLE_PIECE);
        if (!WriteConsoleW(handle_of(stream), wide, (DWORD)count, &(DWORD){ 0 }, NULL))
            return fail();
        text += length;
        size -= length;
    }
    return true;
}

/* The C runtime gives EINVAL, EBADF or EPIPE for it, but a pipe fails for no other reason. */
bool system_found_pipe_closed(void)
{
    return GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE;
}

bool system_is_separator(char c)
{
    return c == '/' || c == '\\';
}

bool system_kind_of(const char *path, enum file_kind *kind)
{
    wchar_t wide[PATH_SIZE];
    if (!widen(path, wide))
        return false;
    /* Names such as CON and NUL, in any folder, are devices. */
    wchar_t full[MAX_PATH];
    DWORD length = GetFullPathNameW(wide, MAX_PATH, full, NULL);
    *kind = FILE_OTHER;
    if (length > 0 && length < MAX_PATH && wcsncmp(full, L"\\\\.\\", 4) == 0)
        return true;
    DWORD attributes = GetFileAttributesW(wide);
    *kind = attributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR;
    return attributes != INVALID_FILE_ATTRIBUTES || fail();
}

static enum file_kind kind_of(const WIN32_FIND_DATAW *entry)
{
    if (!(entry->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY))
        return FILE_REGULAR;
    /* A folder that is kept in a cloud is a reparse point too, but stands for no other name. */
    bool is_link = entry->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
                   IsReparseTagNameSurrogate(entry->dwReserved0);
    return is_link ? FILE_OTHER : FILE_FOLDER;
}

bool system_visit_folder(const char *path, system_visitor *visit, void *state)
{
    wchar_t pattern[PATH_SIZE];
    if (!widen(path, pattern))
        return false;
    wcscat(pattern, wcschr(L"\\/:", pattern[wcslen(pattern) - 1]) ? L"*" : L"\\*");
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return fail();
    do {
        char name[3 * MAX_PATH];
        WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL);
        visit(state, name, kind_of(&entry));
    } while (FindNextFileW(search, &entry));
    bool complete = GetLastError() == ERROR_NO_MORE_FILES || fail();
    FindClose(search);
    return complete;
}

/* Windows itself would only say that access is denied. */
static bool widen_file_name(const char *path, wchar_t wide[PATH_SIZE])
{
    if (!system_is_folder(path))
        return widen(path, wide);
    errno = EISDIR;
    return false;
}

bool system_make_folder(const char *path)
{
    wchar_t wide[PATH_SIZE];
    WIN32_FIND_DATAW entry;
    if (!widen(path, wide))
        return false;
    HANDLE search = FindFirstFileW(wide, &entry);
    if (search != INVALID_HANDLE_VALUE && FindClose(search) && kind_of(&entry) == FILE_FOLDER)
        return true;
    return CreateDirectoryW(wide, NULL) || fail();
}

FILE *system_open_input(const char *path)
{
    wchar_t wide[PATH_SIZE];
    return widen_file_name(path, wide) ? _wfopen(wide, L"rb") : NULL;
}

uint64_t system_size_left(FILE *stream)
{
    if (GetFileType(handle_of(stream)) != FILE_TYPE_DISK)
        return 0;
    int64_t size = _filelengthi64(_fileno(stream));
    int64_t position = _telli64(_fileno(stream));
    return position >= 0 && position < size ? (uint64_t)(size - position) : 0;
}

bool system_is_same_file(FILE *stream, const char *path)
{
    wchar_t wide[PATH_SIZE];
    enum file_kind kind;
    if (!system_kind_of(path, &kind) || kind != FILE_REGULAR || !widen(path, wide))
        return false;
    HANDLE file = CreateFileW(wide, 0, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    BY_HANDLE_FILE_INFORMATION open;
    BY_HANDLE_FILE_INFORMATION named;
    bool are_known = GetFileInformationByHandle(handle_of(stream), &open) &&
                     GetFileInformationByHandle(file, &named);
    CloseHandle(file);
    return are_known && open.dwVolumeSerialNumber == named.dwVolumeSerialNumber &&
           open.nFileIndexHigh == named.nFileIndexHigh && open.nFileIndexLow == named.nFileIndexLow;
}

/* Windows cannot replace a file while it is mapped, which dxcedit does. So all files are read. */
void *system_map(FILE *stream, size_t size, int failure_status)
{
    (void)stream;
    (void)size;
    (void)failure_status;
    return NULL;
}

void system_unmap(void *data, size_t size)
{
    (void)data;
    (void)size;
}

void system_drop_pages(void *unused, const void *data, size_t size)
{
    (void)unused;
    (void)data;
    (void)size;
}

/* NULL, with errno set, if CreateFileW() has just failed. */
static FILE *stream_of(HANDLE file)
{
    if (file == INVALID_HANDLE_VALUE) {
        fail();
        return NULL;
    }
    const int descriptor = _open_osfhandle((intptr_t)file, _O_WRONLY | _O_BINARY);
    return descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
}

static FILE *create(const wchar_t *path)
{
    return stream_of(CreateFileW(path, GENERIC_WRITE, SHARE_ALL, NULL, CREATE_NEW,
                                 FILE_FLAG_OPEN_REPARSE_POINT, NULL));
}

bool system_write_new_file(const char *path, const void *data, size_t size)
{
    wchar_t wide[PATH_SIZE];
    FILE *const stream = widen(path, wide) ? create(wide) : NULL;
    if (!stream)
        return false;
    bool is_written = fwrite(data, 1, size, stream) == size;
    is_written &= fclose(stream) == 0;
    if (!is_written)
        DeleteFileW(wide);
    return is_written;
}

FILE *system_open_output(const char *path)
{
    wchar_t wide[PATH_SIZE];
    if (!widen_file_name(path, wide))
        return NULL;
    HANDLE old = CreateFileW(wide, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    const bool exists = old != INVALID_HANDLE_VALUE;
    if (exists ? GetFileType(old) != FILE_TYPE_DISK : GetLastError() != ERROR_FILE_NOT_FOUND)
        return stream_of(old);
    /* This follows links. Some RAM disks cannot answer it. */
    const DWORD length =
        exists ? GetFinalPathNameByHandleW(old, temporary.target, PATH_SIZE, 0) : 0;
    if (exists)
        CloseHandle(old);
    if (!fits(length ? length : GetFullPathNameW(wide, PATH_SIZE, temporary.target, NULL)))
        return NULL;

    wcscpy(temporary.path, temporary.target);
    wchar_t *const name = wcsrchr(temporary.path, L'\\') + 1;
    for (unsigned long number = GetCurrentProcessId();; number++) {
        swprintf(name, PATH_MARGIN, L".dxcyaml-%lu", number);
        FILE *const stream = create(temporary.path);
        temporary.exists = stream != NULL;
        if (stream || errno != EEXIST)
            return stream;
    }
}

bool system_close_output(FILE *stream, bool keep)
{
    /* Unless the bytes reach the disk before the new name does, a crash leaves an empty file. */
    bool done =
        !keep || !temporary.exists || (fflush(stream) == 0 && _commit(_fileno(stream)) == 0);
    done &= fclose(stream) == 0;
    if (done && keep && temporary.exists) {
        /* The first call keeps the old file's access list, and fails if there is no old file. */
        done = ReplaceFileW(temporary.target, temporary.path, NULL, 0, NULL, NULL) ||
               MoveFileExW(temporary.path, temporary.target, MOVEFILE_REPLACE_EXISTING) || fail();
        temporary.exists = !done;
    }
    remove_temporary();
    return done;
}
