#include "zenmai/camera.h"
#include "zenmai/kit.h"

static const zm_field fields[] = {
    ZM_FLOAT(zm_camera_zone, scroll_x, 0, -10000, 10000, ZM_SPEED,
             "Scrolls the view to the right by itself, as far as the zone goes. The view's edges "
             "then push the player, and may crush."),
    ZM_FLOAT(zm_camera_zone, scroll_y, 0, -10000, 10000, ZM_SPEED, "The same, downwards."),
};

const zm_type zm_camera_zone_type = {
    .name = "camera_zone",
    .help = "While the player is in it, the camera stays inside it, or holds still on it if it is "
            "smaller than the view. Where zones overlap, the smallest counts.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(zm_camera_zone),
    .fields = ZM_FIELDS(fields),
    .surface = ZM_CAMERA_ZONE,
    .grouping = ZM_JOIN_TILES,
    .pose = zm_pose_unseen,
};
