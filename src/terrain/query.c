#include "terrain/edits.h"

// A ramp's pixels are at most this far apart, so a rim this deep cannot miss one.
enum { RAMP_RIM = 4 };

static const zm_cell_pattern *pattern_of(const zm_terrain *terrain, uint32_t cell) {
    return zm_terrain_pattern(terrain, (int32_t)cell);
}

// A lane is a row or column that lies across the motion.
typedef struct meeting {
    int32_t lanes; // How many were clear.
    uint32_t flags;
} meeting;

// The part of a cell that a sweep passes over.
typedef struct passage {
    int32_t first_lane, sign, lane_count;
    uint64_t bits;
} passage;

static inline void meet_in_cell(const zm_terrain *terrain, const zm_cell_pattern *pattern,
                                uint32_t flags, passage through, meeting *nearest) {
    for (; pattern->all_flags & flags; pattern = zm_terrain_pattern(terrain, pattern->rest)) {
        if (!(pattern->flags & flags))
            continue;
        const uint64_t *lane = zm_terrain_mask(terrain, pattern->mask) + through.first_lane;
        int32_t limit = zm_min(through.lane_count, nearest->lanes + 1);
        for (int32_t i = 0; i < limit; i++, lane += through.sign) {
            if (*lane & through.bits) {
                *nearest = (meeting){i, (pattern->flags & flags) |
                                            (i < nearest->lanes ? 0 : nearest->flags)};
                break;
            }
        }
    }
}

// Inlined for each direction, which turns its choices into constants.
static inline __attribute__((always_inline)) meeting meet(const zm_terrain *terrain, zm_box whole,
                                                          zm_direction direction, uint32_t flags) {
    bool vertical = zm_is_vertical(direction);
    int sign = zm_direction_sign(direction);
    meeting none = {vertical ? whole.h : whole.w, 0};
    zm_box strip = zm_box_intersection(whole, terrain->extent);
    if (zm_box_is_empty(strip))
        return none;

    // From here on, x runs along the motion and y across it.
    whole = zm_box_offset(whole, -terrain->extent.x, -terrain->extent.y);
    strip = zm_box_offset(strip, -terrain->extent.x, -terrain->extent.y);
    if (vertical) {
        whole = (zm_box){whole.y, whole.x, whole.h, whole.w};
        strip = (zm_box){strip.y, strip.x, strip.h, strip.w};
    }
    int32_t shift = terrain->shift;
    int32_t size = 1 << shift;
    int32_t origin = sign > 0 ? whole.x : whole.x + whole.w - 1;
    int32_t x = sign > 0 ? strip.x : strip.x + strip.w - 1;
    for (int32_t left = strip.w; left > 0;) {
        int32_t lane = x & (size - 1);
        passage through = {lane + (vertical ? 0 : size), sign,
                           zm_min(left, sign > 0 ? size - lane : lane + 1), 0};
        meeting nearest = {through.lane_count, 0};
        for (int32_t y = strip.y >> shift; y << shift < strip.y + strip.h; y++) {
            const zm_cell_pattern *pattern = pattern_of(
                terrain, vertical ? zm_terrain_cell(terrain, (uint32_t)y, (uint32_t)(x >> shift))
                                  : zm_terrain_cell(terrain, (uint32_t)(x >> shift), (uint32_t)y));
            if (!(pattern->all_flags & flags))
                continue;
            through.bits =
                zm_cell_bits(strip.y - (y << shift), strip.y + strip.h - (y << shift), size);
            meet_in_cell(terrain, pattern, flags, through, &nearest);
        }
        if (nearest.flags)
            return (meeting){(x - origin) * sign + nearest.lanes, nearest.flags};
        x += through.lane_count * sign;
        left -= through.lane_count;
    }
    return none;
}

typedef struct row_search {
    zm_box strip;
    zm_direction direction;
    uint32_t flags;
    meeting nearest;
} row_search;

// Changed cells have no masks by column, so they are met row by row.
static bool meet_piece(void *context, const zm_piece *piece) {
    row_search *s = context;
    zm_box part = zm_box_intersection(s->strip, piece->cell);
    uint64_t bits =
        zm_cell_bits(part.x - piece->cell.x, part.x + part.w - piece->cell.x, piece->cell.w);
    for (int32_t y = part.y; y < part.y + part.h; y++) {
        uint64_t row = piece->rows[y - piece->cell.y] & bits;
        if (!row)
            continue;
        int32_t x = piece->cell.x +
                    (s->direction == ZM_LEFT ? 63 - __builtin_clzll(row) : __builtin_ctzll(row));
        int32_t lanes = zm_box_gap(zm_box_beside(s->strip, zm_opposite(s->direction), 1),
                                   (zm_box){x, y, 1, 1}, s->direction);
        if (lanes <= s->nearest.lanes)
            s->nearest = (meeting){lanes, (piece->flags & s->flags) |
                                              (lanes < s->nearest.lanes ? 0 : s->nearest.flags)};
    }
    return false;
}

static meeting meet_beside(const zm_terrain *terrain, zm_box box, zm_direction direction,
                           int32_t distance, uint32_t flags) {
    if (zm_terrain_is_edited(terrain) &&
        zm_edits_reach(terrain, zm_box_beside(box, direction, distance))) {
        row_search s = {zm_box_beside(box, direction, distance), direction, flags, {distance, 0}};
        zm_terrain_visit(terrain, s.strip, flags, meet_piece, &s);
        return s.nearest;
    }
    switch (direction) {
    case ZM_RIGHT:
        return meet(terrain, zm_box_beside(box, ZM_RIGHT, distance), ZM_RIGHT, flags);
    case ZM_DOWN:
        return meet(terrain, zm_box_beside(box, ZM_DOWN, distance), ZM_DOWN, flags);
    case ZM_LEFT:
        return meet(terrain, zm_box_beside(box, ZM_LEFT, distance), ZM_LEFT, flags);
    default:
        return meet(terrain, zm_box_beside(box, ZM_UP, distance), ZM_UP, flags);
    }
}

bool zm_terrain_pierces(const zm_terrain *terrain, zm_box box, zm_direction direction,
                        uint32_t ramps) {
    return zm_terrain_overlap(terrain, zm_box_rim(box, direction, RAMP_RIM), ramps);
}

static bool is_stopped_by(const zm_terrain *terrain, zm_box box, zm_direction direction,
                          uint32_t met) {
    if (met & ~(uint32_t)ZM_RAMPS)
        return true;
    // Each slant is judged alone, so a body can walk up one ramp while another crosses it.
    for (zm_slant slant = ZM_RISES_FORWARD; slant < ZM_SLANT_COUNT; slant++) {
        uint32_t ramp = met & zm_edge_flag(direction, slant);
        if (ramp && !zm_terrain_pierces(terrain, box, direction, ramp))
            return true;
    }
    return false;
}

int32_t zm_terrain_sweep(const zm_terrain *terrain, zm_box box, zm_direction direction,
                         int32_t distance, uint32_t flags) {
    int32_t gone = 0;
    while (gone < distance) {
        meeting next = meet_beside(terrain, box, direction, distance - gone, flags);
        gone += next.lanes;
        box = zm_box_moved(box, direction, next.lanes);
        if (!next.flags || is_stopped_by(terrain, box, direction, next.flags))
            break;
        gone++;
        box = zm_box_moved(box, direction, 1);
    }
    return gone;
}

static bool has_pixel_in(const zm_piece *piece, zm_box box) {
    zm_box cell = piece->cell;
    uint64_t bits = zm_cell_bits(box.x - cell.x, box.x + box.w - cell.x, cell.w);
    for (int32_t y = zm_max(0, box.y - cell.y); y < zm_min(cell.h, box.y + box.h - cell.y); y++)
        if (piece->rows[y] & bits)
            return true;
    return false;
}

static bool visit_cell(const zm_terrain *terrain, zm_box cell, zm_box box, uint32_t flags,
                       zm_terrain_visitor *visitor, void *context) {
    zm_edit edit;
    uint64_t left[64];
    zm_point corner = {cell.x, cell.y};
    bool edited = zm_terrain_is_edited(terrain) && zm_edit_read(terrain, corner, &edit);
    for (const zm_cell_pattern *pattern = zm_terrain_pattern_at(terrain, corner);
         pattern->all_flags & flags; pattern = zm_terrain_pattern(terrain, pattern->rest)) {
        zm_piece piece = {pattern->surface, pattern->flags, cell,
                          zm_terrain_mask(terrain, pattern->mask)};
        if (edited && (piece.flags & ZM_REMOVABLE)) {
            for (int32_t y = 0; y < cell.h; y++)
                left[y] = piece.rows[y] & ~edit.removed[y];
            piece.rows = left;
        }
        if ((piece.flags & flags) && has_pixel_in(&piece, box) && visitor(context, &piece))
            return true;
    }
    zm_piece added = {terrain->fill_surface, terrain->fill_flags, cell, edit.added};
    return edited && (added.flags & flags) && has_pixel_in(&added, box) && visitor(context, &added);
}

bool zm_terrain_visit(const zm_terrain *terrain, zm_box box, uint32_t flags,
                      zm_terrain_visitor *visitor, void *context) {
    if (!((terrain->all_flags | (zm_terrain_is_edited(terrain) ? terrain->fill_flags : 0)) & flags))
        return false;
    ZM_EACH_CELL (cell, terrain, box)
        if (visit_cell(terrain, cell, box, flags, visitor, context))
            return true;
    return false;
}

static bool stop(void *context, const zm_piece *piece) {
    (void)context;
    (void)piece;
    return true;
}

bool zm_terrain_overlap(const zm_terrain *terrain, zm_box box, uint32_t flags) {
    return zm_terrain_visit(terrain, box, flags, stop, NULL);
}
