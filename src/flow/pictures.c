// The images of logos, titles and cutscenes.
#include <string.h>

#include "base/path.h"
#include "flow/game.h"

static zm_picture_entry *entry_for(const zm_game *game, const char *name, const char *from) {
    ZM_EACH (zm_picture_entry, entry, game->pictures)
        if (entry->from == (from ? from : game->ini) && strcmp(entry->name, name) == 0)
            return entry;
    return NULL;
}

bool zm_picture_add(zm_game *game, const char *name, zm_origin origin, zm_report *report) {
    origin.file = origin.file ? origin.file : game->ini;
    if (!*name || zm_name_equal(name, "none") || entry_for(game, name, origin.file))
        return true;
    zm_picture_entry entry = {name, origin.file,
                              zm_path_find(&game->arena, name, origin, "picture", report)};
    return entry.path && ZM_APPEND(&game->arena, game->pictures, entry);
}

const zm_image *zm_picture_named(zm_game *game, const char *name, const char *from,
                                 zm_report *report) {
    zm_picture_entry *entry = entry_for(game, name, from);
    if (entry && !entry->is_read) {
        entry->image = zm_image_load(entry->path, report);
        entry->is_read = true;
    }
    return entry ? entry->image : NULL;
}
