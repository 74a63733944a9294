// What emitters and lasers share.
#ifndef ZM_KIT_BULLETS_MOUNT_H
#define ZM_KIT_BULLETS_MOUNT_H

#include "zenmai/combat.h"
#include "zenmai/emitter.h"

#define ZM_MOUNT_FIELD(owner, member, type, unit, min, max, choices, help)                         \
    {                                                                                              \
#member, offsetof(owner, mount) + offsetof(zm_mount, member), type, unit, 0, min, max,     \
            choices, help                                                                          \
    }

#define ZM_MOUNT_FIELDS(owner)                                                                     \
    ZM_MOUNT_FIELD(owner, always_awake, ZM_FIELD_BOOL, ZM_NO_UNIT, 0, 1, NULL,                     \
                   "Whether it runs off screen too. Otherwise it does only near the view."),       \
        ZM_MOUNT_FIELD(owner, channel, ZM_FIELD_CHANNEL, ZM_NO_UNIT, 0, INT32_MAX, NULL,           \
                       "If this is set, it runs only while the channel is on."),                   \
        ZM_MOUNT_FIELD(owner, team, ZM_FIELD_CHOICE, ZM_NO_UNIT, 0, 0, "enemies, players",         \
                       "The side that it fights on."),                                             \
        ZM_MOUNT_FIELD(owner, carrier, ZM_FIELD_LINK, ZM_NO_UNIT, 0, INT32_MAX, NULL,              \
                       "A thing, such as an enemy, that it goes along with and ends with."),       \
        ZM_MOUNT_FIELD(owner, offset_x, ZM_FIELD_FLOAT, ZM_PIXELS, -ZM_FAR, ZM_FAR, NULL,          \
                       "Moves the point that it fires from to the right."),                        \
        ZM_MOUNT_FIELD(owner, offset_y, ZM_FIELD_FLOAT, ZM_PIXELS, -ZM_FAR, ZM_FAR, NULL,          \
                       "Moves it down.")

void zm_mount_prepare(zm_plan *plan, const zm_mount *mount);
void zm_mount_spawn(zm_world *world, zm_entity *self, zm_mount *mount);
// Follows its carrier. False if it is gone, switched off, or more than `reach` from being near the
// view.
bool zm_mount_update(zm_world *world, zm_entity *self, zm_mount *mount, float reach);
zm_muzzle zm_mount_muzzle(const zm_entity *self, const zm_mount *mount);

#endif
