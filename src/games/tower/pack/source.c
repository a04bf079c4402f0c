/* A pack's files as one run of bytes, which is what gets hashed, compressed and parsed.
 *
 * The source is each file's name and bytes in turn, the pictures last.
 * A bundle is a version, the size of the source,
 * and the source compressed by zlib. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "base/codec.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "games/tower/pack/reader.h"

enum { BUNDLE_VERSION = 1, BUNDLE_HEADER_MOST = 32 };

static Encoder source_new(void) {
    return (Encoder){.data = memory_new(PACK_SOURCE_LIMIT, 1), .capacity = PACK_SOURCE_LIMIT};
}

static bool add_text(Encoder *source, const char *path, const char *text, size_t size,
                     Error *error) {
    encode_text(source, basename(path));
    encode_bytes(source, text, size);
    return !source->failed ||
           error_raise(error, problem_in(path, PROBLEM("takes the pack past its limit of {1} bytes",
                                                       PACK_SOURCE_LIMIT)));
}

static bool add_file(const char *path, void *source, Error *error) {
    struct stat facts;
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode)) {
        return error_raise(error, problem_in(path, PROBLEM("not a plain file")));
    }
    FileData file;
    bool added = file_read(path, PACK_SOURCE_LIMIT, &file, error) &&
                 add_text(source, path, file.data, file.size, error);
    free(file.data);
    return added;
}

static bool is_for_people(const char *path) {
    static const char *const FOR_PEOPLE[] = {"readme", "licence", "license"};
    for (int i = 0; i < COUNT_OF(FOR_PEOPLE); i++) {
        if (strncasecmp(basename(path), FOR_PEOPLE[i], strlen(FOR_PEOPLE[i])) == 0) {
            return true;
        }
    }
    return false;
}

static bool add_unless_for_people(const char *path, void *source, Error *error) {
    return is_for_people(path) || add_file(path, source, error);
}

typedef struct {
    const TowerPack *pack;
    Encoder *source;
} PictureSearch;

static bool add_if_named(const char *path, void *context, Error *error) {
    const PictureSearch *search = context;
    return tower_picture_index(search->pack, basename(path)) == NO_PICTURE ||
           add_file(path, search->source, error);
}

/* Adds the pictures that the pack names from its folder, if it has one, and gives each its bytes.
 */
static bool find_pictures(TowerPack *pack, Encoder *source, const char *folder, Error *error) {
    if (folder[0] &&
        !file_each(folder, ".png", add_if_named, &(PictureSearch){pack, source}, error)) {
        return false;
    }
    for (Decoder files = {.rest = {source->data, source->size}};
         files.rest.size > 0 && !files.failed;) {
        Path name;
        decode_text(&files, name.text, sizeof name.text);
        Bytes png = decode_bytes(&files);
        int index = files.failed ? NO_PICTURE : tower_picture_index(pack, name.text);
        if (index != NO_PICTURE && !pack->picture[index].png.data) {
            pack->picture[index].png =
                (Bytes){memcpy(memory_new(png.size + 1, 1), png.data, png.size), png.size};
        }
    }
    for (int i = 0; i < pack->picture_count; i++) {
        const TowerPng *picture = &pack->picture[i];
        if (!picture->png.data) {
            return error_raise(
                error, problem_in(picture->declared_at,
                                  PROBLEM("the pack's folder has no file '{1}'", picture->name)));
        }
    }
    return true;
}

static Bytes bundle_of(Bytes source) {
    uLongf size = compressBound(source.size);
    Encoder bundle = {.data = memory_new(BUNDLE_HEADER_MOST + size, 1),
                      .capacity = BUNDLE_HEADER_MOST};
    encode_int(&bundle, BUNDLE_VERSION);
    encode_int(&bundle, (int64_t)source.size);
    if (compress(bundle.data + bundle.size, &size, source.data, source.size) != Z_OK) {
        abort(); /* with room for the worst case, only a lack of memory gets here */
    }
    return (Bytes){bundle.data, bundle.size + size};
}

/* Frees the source. `error` says why it could not be had, if it was not `gathered`. */
static TowerPack *pack_of(Encoder *source, const char *folder, bool gathered, const Error *error,
                          Problems *problems) {
    Bytes bytes = {source->data, source->size};
    TowerPack *pack = NULL;
    if (gathered) {
        pack = pack_read(bytes, folder, problems);
    } else {
        problems_note(problems, *error);
    }
    Error fault;
    if (pack && !find_pictures(pack, source, folder, &fault)) {
        problems_note(problems, fault);
        tower_pack_free(pack);
        pack = NULL;
    }
    if (pack) {
        bytes.size = source->size;
        pack->hash = hash_bytes(HASH_START, bytes.data, bytes.size);
        pack->bundle = bundle_of(bytes);
    }
    free(source->data);
    return pack;
}

static bool is_folder(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

typedef struct {
    Path last;
    int count;
} InnerFolders;

static bool note_if_folder(const char *path, void *context, Error *error) {
    (void)error;
    InnerFolders *inner = context;
    if (tower_pack_is_meant(path) && is_folder(path)) {
        utf8_copy(inner->last.text, sizeof inner->last.text, path);
        inner->count++;
    }
    return true;
}

bool tower_pack_is_meant(const char *path) {
    const char *ending = strrchr(basename(path), '.');
    if (is_folder(path)) {
        /* A zip file made on a Mac unpacks with this folder beside the real ones. */
        return strcmp(basename(path), "__MACOSX") != 0;
    }
    return ending && (strcasecmp(ending, ".zip") == 0 ||
                      (strcasecmp(ending, ".txt") == 0 && !is_for_people(path)));
}

/* Unpacking a zip file often wraps the pack's folder in another, so `folder` may move inwards. */
static bool gather(Path *folder, Encoder *source, Error *error) {
    if (access(folder->text, F_OK) == 0 && !is_folder(folder->text)) {
        return error_raise(
            error, problem_in(folder->text, PROBLEM("a tower is a folder; unpack a .zip, or put a "
                                                    ".txt in a folder of its own")));
    }
    InnerFolders inner = {.count = 0};
    bool read = file_each(folder->text, ".txt", add_unless_for_people, source, error) &&
                (source->size > 0 || file_each(folder->text, "", note_if_folder, &inner, error));
    if (read && inner.count == 1) {
        *folder = inner.last;
        read = file_each(folder->text, ".txt", add_unless_for_people, source, error);
    }
    return read && (source->size > 0 ||
                    error_raise(error, problem_in(folder->text, PROBLEM("holds no .txt files"))));
}

TowerPack *tower_pack_load(const char *folder, Problems *problems) {
    Encoder source = source_new();
    Error error;
    Path found;
    utf8_copy(found.text, sizeof found.text, folder);
    bool gathered = gather(&found, &source, &error);
    return pack_of(&source, found.text, gathered, &error, problems);
}

TowerPack *tower_pack_parse(const char *name, const char *text, Problems *problems) {
    Encoder source = source_new();
    Error error;
    bool gathered = add_text(&source, name, text, strlen(text), &error);
    return pack_of(&source, "", gathered, &error, problems);
}

TowerPack *tower_pack_unbundle(Bytes bundle, Problems *problems) {
    Decoder decoder = {.rest = bundle};
    decode_int(&decoder, BUNDLE_VERSION, BUNDLE_VERSION);
    Encoder source = source_new();
    source.size = (size_t)decode_int(&decoder, 0, PACK_SOURCE_LIMIT);
    uLongf size = source.size;
    bool whole = !decoder.failed &&
                 uncompress(source.data, &size, decoder.rest.data, decoder.rest.size) == Z_OK &&
                 size == source.size;
    Error error = {"the stored tower is damaged, or from a newer release"};
    return pack_of(&source, "", whole, &error, problems);
}
