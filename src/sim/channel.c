#include "zenmai/channel.h"

#include "sim/world.h"

static bool is_channel(const zm_stage *stage, zm_channel channel) {
    return channel >= 0 && channel < stage->channels.count;
}

void zm_channel_signal(zm_world *world, zm_channel channel) {
    if (is_channel(world->stage, channel))
        world->signals[channel].now++;
}

int32_t zm_channel_signals(const zm_world *world, zm_channel channel) {
    return is_channel(world->stage, channel) ? world->signals[channel].before : 0;
}

const char *zm_channel_name(const zm_stage *stage, zm_channel channel) {
    const char *name = is_channel(stage, channel) ? stage->channels.items[channel] : NULL;
    return name ? name : "";
}

zm_color zm_channel_color(const zm_stage *stage, zm_channel channel) {
    static const struct {
        const char *name;
        zm_color color;
    } colors[] = {{"gold", 0xffffd36b},  {"red", 0xffff6b5e},    {"blue", 0xff6fb4ff},
                  {"green", 0xff8fe07a}, {"purple", 0xffc08cff}, {"orange", 0xffffa252},
                  {"pink", 0xffff9ed2},  {"yellow", 0xfffff06b}, {"white", ZM_WHITE}};
    for (int i = 0; channel > 0 && i < ZM_COUNT(colors); i++)
        if (zm_name_equal(zm_channel_name(stage, channel), colors[i].name))
            return colors[i].color;
    return colors[(uint32_t)channel % ZM_COUNT(colors)].color;
}
