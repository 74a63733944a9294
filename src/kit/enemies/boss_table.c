// Which attack a boss makes next.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "boss.h"

static const char *const usual[] = {"leap near, charge far", "volley above, leap near, charge far",
                                    "charge far, volley above, leap near, volley"};

// False if the word is no weight, situation or attack.
static bool read_word(const zm_type *type, const char *word, zm_boss_attack *attack) {
    char *end;
    float weight = strtof(word, &end);
    if (end != word && !*end && weight >= 0 && weight <= ZM_FAR) {
        attack->weight = weight;
        return true;
    }
    int when = zm_choice_index("always, near, far, above", word);
    attack->when = (int16_t)zm_max(attack->when, when);
    for (int i = ZM_BOSS_CHARGE; i < type->state_count && attack->state == 0; i++)
        if (zm_choice_index(type->states[i].name, word) == 0)
            return (attack->state = (int16_t)i) != 0;
    return when >= 0;
}

static void read_row(zm_plan *plan, const zm_type *type, const char *text, zm_boss_attack *row) {
    for (int count = 0; text[strspn(text, " ,")]; count++) {
        zm_boss_attack attack = {1, 0, ZM_WHEN_ALWAYS};
        char word[96];
        text += strspn(text, " ,");
        for (int used; sscanf(text, " %95[^ ,]%n", word, &used) == 1; text += used)
            if (!read_word(type, word, &attack) && plan)
                zm_plan_flaw(plan,
                             "has \"%s\" among its attacks, which is not an attack, a weight, "
                             "near, far or above",
                             word);
        if (attack.state == 0 || count == ZM_BOSS_ATTACKS) {
            if (plan)
                zm_plan_flaw(plan,
                             "needs from 1 to %d attacks in a phase, each with a name, as in "
                             "\"charge 2, leap near\"",
                             ZM_BOSS_ATTACKS);
            return;
        }
        row[count] = attack;
    }
}

void zm_boss_read_attacks(zm_plan *plan, const zm_world *world, zm_boss *boss) {
    for (int32_t i = 0; i < ZM_BOSS_PHASES; i++) {
        zm_boss_phase phase = zm_boss_phase_of(boss, i);
        const char *otherwise = *phase.pattern ? "hover" : usual[zm_min(i, ZM_COUNT(usual) - 1)];
        read_row(plan, zm_entity_type(world, &boss->enemy.entity),
                 *phase.attacks ? phase.attacks : otherwise, boss->table[i]);
    }
}

static int situation_of(const zm_world *world, const zm_boss *boss) {
    zm_vec offset = zm_enemy_offset(world, &boss->enemy);
    if (boss->enemy.has_gravity && offset.y < (float)-boss->enemy.entity.box.h / 2)
        return ZM_WHEN_ABOVE;
    return sqrtf(offset.x * offset.x + offset.y * offset.y) <= boss->near_distance ? ZM_WHEN_NEAR
                                                                                   : ZM_WHEN_FAR;
}

int zm_boss_choose(zm_world *world, zm_boss *boss) {
    const zm_boss_attack *row = boss->table[boss->phase];
    float all[ZM_BOSS_ATTACKS];
    float fitting[ZM_BOSS_ATTACKS];
    int count = 0;
    for (int now = situation_of(world, boss); count < ZM_BOSS_ATTACKS && row[count].state;
         count++) {
        all[count] = row[count].weight;
        fitting[count] =
            row[count].when == ZM_WHEN_ALWAYS || row[count].when == now ? all[count] : 0;
    }
    if (count == 0)
        return ZM_BOSS_CHARGE;
    int chosen = boss->choose == ZM_CHOOSE_SITUATION
                     ? zm_random_pick(zm_world_random(world), fitting, count)
                     : -1;
    if (chosen < 0 && boss->choose != ZM_CHOOSE_LOOP)
        chosen = zm_random_pick(zm_world_random(world), all, count);
    int turn = boss->turn++;
    return row[chosen < 0 ? turn % count : chosen].state;
}
