// Saves and settings on disk. docs/saves.md has the format.
#ifndef ZM_FLOW_STORAGE_H
#define ZM_FLOW_STORAGE_H

#include <cjson/cJSON.h>

#include "zenmai/field.h"
#include "zenmai/report.h"

enum { ZM_STORAGE_FORMAT = 1 };

typedef enum zm_stored_state {
    ZM_STORED_NOTHING,
    ZM_STORED_SOUND,
    ZM_STORED_IN_BACKUP, // The file itself is damaged or missing.
    ZM_STORED_DAMAGED,
    ZM_STORED_NEWER,
} zm_stored_state;

typedef struct zm_stored {
    zm_stored_state state;
    cJSON *document; // The caller's, if it is sound or in the backup.
} zm_stored;

// These add a warning for whatever goes wrong.
zm_stored zm_storage_read(const char *folder, const char *name, zm_report *report);
// Replaces the file and its backup whole, or leaves both. One that is damaged or newer is first
// given another name.
bool zm_storage_write(const char *folder, const char *name, const cJSON *document,
                      zm_report *report);

void zm_json_put_field(cJSON *object, const zm_field *field, const void *owner);
// Leaves the field as it is if the object has nothing that it can take.
void zm_json_take_field(const cJSON *object, const zm_field *field, void *owner);

#endif
