std = "lua54"
not_globals = { "io", "os", "debug", "package", "dofile", "loadfile", "collectgarbage", "warn" }
read_globals = { zm = { other_fields = true, fields = { Entity = { other_fields = true, read_only = false } } } }
