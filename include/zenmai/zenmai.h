// The whole public API. docs/c-api.md is the guide to it.
#ifndef ZENMAI_ZENMAI_H
#define ZENMAI_ZENMAI_H

#include "zenmai/body.h"
#include "zenmai/camera.h"
#include "zenmai/draw.h"
#include "zenmai/ease.h"
#include "zenmai/entity.h"
#include "zenmai/field.h"
#include "zenmai/frame.h"
#include "zenmai/game.h"
#include "zenmai/image.h"
#include "zenmai/input.h"
#include "zenmai/kit.h"
#include "zenmai/level.h"
#include "zenmai/maths.h"
#include "zenmai/particles.h"
#include "zenmai/player.h"
#include "zenmai/random.h"
#include "zenmai/report.h"
#include "zenmai/settings.h"
#include "zenmai/sprite.h"
#include "zenmai/stage.h"
#include "zenmai/state.h"
#include "zenmai/surface.h"
#include "zenmai/text.h"
#include "zenmai/type.h"
#include "zenmai/view.h"
#include "zenmai/window.h"
#include "zenmai/world.h"

#define ZM_VERSION "0.1.0"

#endif
