#include "tools/bake/recipes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/phrase.h"
#include "tools/bake/drawing/drawing.h"
#include "tools/bake/effects/effect.h"
#include "tools/bake/figure/figure.h"
#include "tools/bake/lettering/sign.h"
#include "tools/bake/output.h"
#include "tools/bake/scene/scene.h"
#include "tools/bake/tiles/tiles.h"

/* In the order of baking. */
static const Baker *const BAKERS[] = {
    &FIGURE_BAKER,  &DRAWING_BAKER,

    &TILES_BAKER,

    &EFFECTS_BAKER, &LETTERING_BAKER,

    &SCENE_BAKER,   NULL,
};

typedef struct {
    Recipes *recipes;
    const Baker *baker;
} RecipeSearch;

static bool visit(const char *path, void *context, Error *error) {
    const RecipeSearch *search = context;
    struct stat facts;
    if (stat(path, &facts) == 0 && S_ISDIR(facts.st_mode)) {
        return file_each(path, "", visit, context, error);
    }
    const char *name = basename(path);
    const char *dot = strrchr(name, '.');
    if (dot && strcmp(dot + 1, search->baker->kind) == 0) {
        Recipes *recipes = search->recipes;
        recipes->recipe = memory_grow(recipes->recipe, recipes->count, sizeof(Recipe));
        Recipe *recipe = &recipes->recipe[recipes->count++];
        snprintf(recipe->name, sizeof recipe->name, "%.*s", (int)(dot - name), name);
        recipe->path = path_join("", path);
        recipe->atlas_path = path_asset(phrase_format("baked/%s.atlas", recipe->name).text);
        recipe->baker = search->baker;
    }
    return true;
}

bool recipes_list(Recipes *recipes, Error *error) {
    *recipes = (Recipes){0};
    bool fine = true;
    for (const Baker *const *baker = BAKERS; *baker && fine; baker++) {
        fine = file_each(path_asset("").text, "", visit, &(RecipeSearch){recipes, *baker}, error);
    }
    return fine;
}

bool recipes_find(const char *name, Recipe *out, Error *error) {
    Recipes recipes;
    bool listed = recipes_list(&recipes, error);
    int matches = 0;
    for (int i = 0; i < recipes.count; i++) {
        if (strcmp(recipes.recipe[i].name, name) == 0) {
            *out = recipes.recipe[i];
            matches++;
        }
    }
    free(recipes.recipe);
    if (listed && matches != 1) {
        error_set(error, "%s recipe under %s is called '%s'", matches ? "more than one" : "no",
                  path_asset("").text, name);
    }
    return listed && matches == 1;
}

Atlas *recipe_preview(const Recipe *recipe, char *const *clips, int clip_count, Error *error) {
    Phrase path = phrase_format("%s/coinop-preview-%d.atlas", P_tmpdir, (int)getpid());
    bool baked = bake_run(recipe->baker, recipe->path.text, clips, clip_count, path.text, error);
    Atlas *atlas = baked ? atlas_load(path.text, error) : NULL;
    unlink(path.text);
    return atlas;
}
