#include "tools/bake/sound/studio.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUTPUT_LIMIT = 1 << 20, SAMPLES_FILE_LIMIT = 256 << 20 };

static char folder[] = P_tmpdir "/coinop-sound-XXXXXX";
static bool made;

Path studio_path(const char *name) {
    made = made || mkdtemp(folder); /* if not, using the path says why */
    return path_join(folder, name);
}

static bool remove_file(const char *path, void *context, Error *error) {
    (void)context;
    (void)error;
    return unlink(path) == 0;
}

void studio_clean(void) {
    Error ignored;
    if (made && file_each(folder, "", remove_file, NULL, &ignored)) {
        rmdir(folder);
    }
}

bool studio_run(const char *const *words, const char *complaint, Error *error) {
    Path log = studio_path("output.txt");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.text,
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int failure = posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure) {
        return error_set(error, "%s: %s; `make assets` installs it", words[0], strerror(failure));
    }
    int status = 0;
    waitpid(child, &status, 0);
    FileData output;
    if (!file_read(log.text, OUTPUT_LIMIT, &output, error)) {
        return false;
    }
    const char *said = complaint ? strstr(output.data, complaint) : NULL;
    bool fine = status == 0 && !said;
    if (!fine) {
        said = said ? said : output.data;
        error_set(error, "%s: %.*s", words[0], (int)strcspn(said, "\n"), said);
    }
    free(output.data);
    return fine;
}

bool studio_read(const char *path, Samples *out, Error *error) {
    FileData file;
    bool read = file_read(path, SAMPLES_FILE_LIMIT, &file, error);
    *out = (Samples){(float *)file.data, (int)(file.size / sizeof(float))};
    return read;
}
