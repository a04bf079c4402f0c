#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/utf8.h"

Path path_join(const char *folder, const char *name) {
    Path path;
    if (name[0] == '/' || !folder[0]) {
        utf8_copy(path.text, sizeof path.text, name);
    } else {
        const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
        snprintf(path.text, sizeof path.text, "%s%s%s", folder, slash, name);
    }
    return path;
}

static void keep_folder(Path *path) {
    char *slash = strrchr(path->text, '/');
    *(slash ? slash + 1 : path->text) = 0;
}

Path path_beside(const char *file, const char *name) {
    Path folder = path_join("", file);
    keep_folder(&folder);
    return path_join(folder.text, name);
}

/* Climbs from the program's folder, which is build/…/ in a checkout and PREFIX/bin once installed.
 */
static Path find_assets(void) {
    static const char *const PLACES[] = {"share/coinop", "assets"};
    Path folder = {""};
    if (readlink("/proc/self/exe", folder.text, sizeof folder.text - 1) > 0) {
        for (char *slash; (slash = strrchr(folder.text, '/'));) {
            slash[1] = 0;
            for (int i = 0; i < COUNT_OF(PLACES); i++) {
                Path place = path_join(folder.text, PLACES[i]);
                if (access(path_join(place.text, "fonts").text, F_OK) == 0) {
                    return place;
                }
            }
            slash[0] = 0;
        }
    }
    return path_join("", "assets");
}

Path path_asset(const char *name) {
    const char *chosen = getenv("COINOP_ASSETS");
    return chosen && chosen[0] ? path_join(chosen, name) : path_join(find_assets().text, name);
}

static bool read_open_file(FILE *file, const char *path, size_t limit, FileData *out,
                           Error *error) {
    struct stat facts;
    if (fstat(fileno(file), &facts) != 0) {
        return error_raise(error, problem_system(path, errno));
    }
    /* A pipe has no size until it has been read. */
    size_t expected = S_ISREG(facts.st_mode) && facts.st_size > 0 ? (size_t)facts.st_size : limit;
    if (expected <= limit) {
        out->data = memory_new(expected + 2, 1);
        out->size = fread(out->data, 1, expected + 1, file);
    }
    if (ferror(file)) {
        return error_raise(error, problem_system(path, errno));
    }
    if (expected > limit || out->size > limit) {
        return error_raise(error,
                           problem_in(path, PROBLEM("larger than the limit of {1} bytes", limit)));
    }
    return true;
}

bool file_read(const char *path, size_t limit, FileData *out, Error *error) {
    *out = (FileData){0};
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return error_raise(error, problem_system(path, errno));
    }
    bool done = read_open_file(file, path, limit, out, error);
    fclose(file);
    if (!done) {
        free(out->data);
        *out = (FileData){0};
    }
    return done;
}

bool file_check_text(const char *path, const char *text, size_t size, Error *error) {
    size_t valid = utf8_valid_length(text, size);
    if (valid == size) {
        return true;
    }
    int line = 1;
    for (size_t i = 0; i < valid; i++) {
        line += text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n');
    }
    Error cause = text[valid] ? PROBLEM("not UTF-8 text; save the file as UTF-8")
                              : PROBLEM("holds a NUL byte, so it is damaged or is not UTF-8 text");
    return error_raise(error, problem_on_line(path, line, cause));
}

bool file_write(const char *path, const void *data, size_t size, Error *error) {
    char temporary[sizeof(Path) + 16];
    snprintf(temporary, sizeof temporary, "%s.%d", path, (int)getpid());
    FILE *file = fopen(temporary, "wbe");
    if (!file) {
        return error_raise(error, problem_system(path, errno));
    }
    bool written =
        fwrite(data, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    written = fclose(file) == 0 && written && rename(temporary, path) == 0;
    if (!written) {
        error_raise(error, problem_system(path, errno));
        unlink(temporary);
    }
    return written;
}

bool file_make_folders(const char *path, Error *error) {
    Path partial = path_join(path, "");
    for (char *slash = partial.text; slash[0] && (slash = strchr(slash + 1, '/'));) {
        *slash = 0;
        if (mkdir(partial.text, 0777) != 0 && errno != EEXIST) {
            return error_raise(error, problem_system(partial.text, errno));
        }
        *slash = '/';
    }
    return access(partial.text, F_OK) == 0 || error_raise(error, problem_system(path, errno));
}

static bool is_wanted(const char *name, const char *suffix) {
    size_t length = strlen(name);
    size_t ending = strlen(suffix);
    return name[0] != '.' && length >= ending && strcasecmp(name + length - ending, suffix) == 0;
}

bool file_each(const char *folder, const char *suffix, FileVisitor visit, void *context,
               Error *error) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0) {
        return error_raise(error, problem_system(folder, errno));
    }
    bool fine = true;
    for (int i = 0; i < count; i++) {
        if (fine && is_wanted(entries[i]->d_name, suffix)) {
            fine = visit(path_join(folder, entries[i]->d_name).text, context, error);
        }
        free(entries[i]);
    }
    free(entries);
    return fine;
}
