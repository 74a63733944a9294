#include "ldtk.h"

const char *text(const char *format, ...) {
    static char ring[256][1 << 14];
    static uint8_t next;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(ring[next], sizeof ring[0], format, arguments);
    va_end(arguments);
    assert_true(length < (int)sizeof ring[0]);
    return ring[next++];
}

void write_project(const char *body) {
    write_coded_image("tiles.png", 54, 36);
    write_file(
        "world.ldtk",
        "{'jsonVersion':'1.5.3','bgColor':'#010203','defs':{'layers':[\n"
        "{'uid':1,'intGridValuesGroups':[{'uid':1,'identifier':'walls'}],'intGridValues':["
        "{'value':1,'identifier':'dirt','groupUid':1,'color':'#ff0000'},"
        "{'value':2,'identifier':'ladder'},{'value':3,'identifier':'breakable'}]},\n"
        "{'uid':2},{'uid':3,'parallaxFactorX':0.5,'parallaxScaling':false}],\n"
        "'entities':[{'uid':5,'tileRenderMode':'Repeat'},{'uid':6,'tileRenderMode':"
        "'FitInside'}],'tilesets':[{'uid':8,'embedAtlas':'LdtkIcons','relPath':null,"
        "'tileGridSize':16},\n"
        "{'uid':9,'relPath':'tiles.png','pxWid':54,'tileGridSize':16,'padding':1,'spacing':2,"
        "'enumTags':[{'enumValueId':'Shiny','tileIds':[1]},{'enumValueId':'Spikes',"
        "'tileIds':[1]}]}]},\n%s}\n",
        body);
    assert_int_equal(shell("sed -i \"s/'/\\\"/g\" world.ldtk").status, 0);
}

const char *world_of(const char *layout, const char *levels) {
    return text("'worldLayout':'%s','levels':[%s]", layout, levels);
}

const char *level_of(const char *name, zm_point place, const char *extra, const char *layers) {
    return text("{%s'identifier':'%s','worldX':%d,'worldY':%d,'pxWid':384,'pxHei':224,"
                "'__bgColor':'#102030','layerInstances':[\n%s]}",
                extra, name, place.x, place.y, layers);
}

const char *layer_of(const char *name, const char *type, int uid, const char *members) {
    return text("{%s'__identifier':'%s','__type':'%s','layerDefUid':%d,'__gridSize':16,"
                "'__cWid':24,'__cHei':14,'__tilesetDefUid':9}",
                members, name, type, uid);
}

const char *floor_of(const char *floor, const char *members) {
    enum { CELLS = 24 * 14, LAST_ROW = CELLS - 24 };
    static const char legend[] = ".#HB";
    char csv[CELLS * 2];
    for (int i = 0; i < CELLS; i++) {
        const char *symbol = i < LAST_ROW ? legend : strchr(legend, floor[i - LAST_ROW]);
        csv[i * 2] = (char)('0' + (symbol - legend));
        csv[i * 2 + 1] = i < CELLS - 1 ? ',' : '\0';
    }
    return layer_of("Grid", "IntGrid", 1, text("%s'intGridCsv':[%s],", members, csv));
}

const char *entities_of(const char *entities) {
    return layer_of("Things", "Entities", 2, text("'entityInstances':[%s],", entities));
}

const char *entity_of(const char *identifier, int x, int y, const char *fields) {
    return text("{'__identifier':'%s','iid':'%s-%d','px':[%d,%d],'__pivot':[0.5,1],'width':16,"
                "'height':16,'fieldInstances':[%s]}",
                identifier, identifier, x, x, y, fields);
}

const char *field_of(const char *identifier, const char *type, const char *value) {
    return text("{'__identifier':'%s','__type':'%s','__value':%s}", identifier, type, value);
}

outcome played(const char *arguments, const char *inputs) {
    write_file("run.inputs", "%s", inputs);
    outcome run = shell("zenmai run %s --inputs run.inputs --check-rollback --trace trace "
                        "--screenshot shot.png && tail -n 1 trace | cut -d, -f3- && "
                        "grep -o '\"events\":[^]]*\"]' trace | cat",
                        arguments);
    if (run.status != 0)
        fail_msg("%s", run.err);
    return run;
}
