// The built-in classes. They are written against the public headers alone.
#ifndef ZENMAI_KIT_H
#define ZENMAI_KIT_H

#include "zenmai/type.h"

zm_types zm_kit_types(void);

extern const zm_type zm_solid_type;
extern const zm_type zm_one_way_type;
extern const zm_type zm_ladder_type;
extern const zm_type zm_spikes_type;
extern const zm_type zm_kill_type;
extern const zm_type zm_goal_type;
extern const zm_type zm_checkpoint_type;
extern const zm_type zm_coin_type;
extern const zm_type zm_player_type;

#endif
