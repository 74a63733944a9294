// Putting the game's types among the user's own. Nothing is ever taken out: Tiled drops keys that
// it does not know, so there is no way to mark what is ours.
#include <string.h>

#include "base/fail.h"
#include "cli/project/project.h"
#include "formats/json.h"

static cJSON *item_named(const cJSON *list, const char *name) {
    cJSON *item = list->child;
    while (item && strcmp(zm_json_text(item, "name", ""), name) != 0)
        item = item->next;
    return item;
}

static bool is_list_of_objects(const cJSON *list) {
    bool sound = cJSON_IsArray(list);
    for (const cJSON *item = sound ? list->child : NULL; item; item = item->next)
        sound &= cJSON_IsObject(item) != 0;
    return sound;
}

// Makes it if it is absent. NULL if it is something else.
static cJSON *list_in(cJSON *object, const char *key, const char *path, zm_report *report) {
    cJSON *list = cJSON_GetObjectItemCaseSensitive(object, key);
    list = list ? list : cJSON_AddArrayToObject(object, key);
    if (is_list_of_objects(list))
        return list;
    ZM_FAIL(report, ((zm_origin){path, zm_json_line(object)}), "\"%s\" must be a list of objects",
            key);
    return NULL;
}

static bool copy_key(cJSON *to, const char *key, const cJSON *value) {
    cJSON *copy = cJSON_Duplicate(value, true);
    return zm_json_member(to, key) ? cJSON_ReplaceItemInObjectCaseSensitive(to, key, copy)
                                   : cJSON_AddItemToObject(to, key, copy);
}

// The two files spell the key of a member's custom type differently.
static bool merge_members(cJSON *members, const cJSON *type, const char *type_key) {
    bool ok = true;
    for (const cJSON *ours = zm_json_member(type, "members")->child; ours; ours = ours->next) {
        cJSON *member = item_named(members, zm_json_text(ours, "name", ""));
        if (!member) {
            member = cJSON_CreateObject();
            cJSON_AddItemToArray(members, member);
        }
        if (!zm_json_member(ours, "propertyType"))
            cJSON_DeleteItemFromObjectCaseSensitive(member, type_key);
        for (const cJSON *key = ours->child; key; key = key->next)
            ok &=
                copy_key(member, strcmp(key->string, "propertyType") ? key->string : type_key, key);
    }
    return ok;
}

static double free_id(const cJSON *list) {
    double last = 0;
    for (const cJSON *type = list->child; type; type = type->next) {
        double id = cJSON_GetNumberValue(zm_json_member(type, "id"));
        last = id > last ? id : last;
    }
    return last + 1;
}

static bool merge_type(cJSON *list, const cJSON *ours, const char *path, zm_report *report) {
    const char *name = zm_json_text(ours, "name", "");
    const char *sort = zm_json_text(ours, "type", "");
    cJSON *theirs = item_named(list, name);
    if (!theirs) {
        theirs = cJSON_Duplicate(ours, true);
        return (cJSON_AddNumberToObject(theirs, "id", free_id(list)) &&
                cJSON_AddItemToArray(list, theirs)) ||
               zm_fail_memory(report);
    }
    if (strcmp(zm_json_text(theirs, "type", "enum"), sort) != 0)
        return ZM_FAIL(report, ((zm_origin){path, zm_json_line(theirs)}),
                       "the game needs the name \"%s\" for its own %s; rename this type", name,
                       sort);
    bool is_class = strcmp(sort, "class") == 0;
    bool ok = true;
    // A class's colour and uses are the user's to change.
    for (const cJSON *key = ours->child; key; key = key->next)
        if (!is_class || !zm_json_member(theirs, key->string))
            ok &= copy_key(theirs, key->string, key);
    cJSON *members = is_class ? list_in(theirs, "members", path, report) : NULL;
    if (is_class && !members)
        return false;
    return (ok && (!is_class || merge_members(members, ours, "propertyType"))) ||
           zm_fail_memory(report);
}

bool merge_project(cJSON *project, const cJSON *types, const char *path, zm_report *report) {
    if (!cJSON_IsObject(project))
        return ZM_FAIL(report, zm_in_file(path), "this is not a Tiled project");
    cJSON *list = list_in(project, "propertyTypes", path, report);
    bool ok = list != NULL;
    for (const cJSON *type = types->child; ok && type; type = type->next)
        ok = merge_type(list, type, path, report);
    return ok;
}

static bool is_for_objects(const cJSON *type) {
    const cJSON *uses = zm_json_member(type, "useAs");
    for (const cJSON *use = uses ? uses->child : NULL; use; use = use->next)
        if (strcmp(use->valuestring, "object") == 0)
            return true;
    return false;
}

bool merge_object_types(cJSON *list, const cJSON *types, const char *path, zm_report *report) {
    if (!is_list_of_objects(list))
        return ZM_FAIL(report, zm_in_file(path), "this is not a list of Tiled's object types");
    for (const cJSON *ours = types->child; ours; ours = ours->next) {
        if (!is_for_objects(ours))
            continue;
        cJSON *theirs = item_named(list, zm_json_text(ours, "name", ""));
        if (!theirs) {
            theirs = cJSON_CreateObject();
            if (!cJSON_AddItemToArray(list, theirs) ||
                !copy_key(theirs, "name", zm_json_member(ours, "name")) ||
                !copy_key(theirs, "color", zm_json_member(ours, "color")))
                return zm_fail_memory(report);
        }
        cJSON *members = list_in(theirs, "properties", path, report);
        if (!members)
            return false;
        if (!merge_members(members, ours, "propertytype"))
            return zm_fail_memory(report);
    }
    return true;
}
