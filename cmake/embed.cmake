# Writes files into a C source as a zm_embedded table.
# Usage: cmake -DROOT=folder -DFILES=a|b -DTABLE=name -DOUTPUT=file.c -P embed.cmake
string(REPLACE "|" ";" files "${FILES}")
set(arrays "")
set(rows "")
set(number 0)
foreach(name IN LISTS files)
  file(READ "${ROOT}/${name}" hex HEX)
  string(LENGTH "${hex}" digits)
  math(EXPR size "${digits} / 2")
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char file${number}[] = {${bytes}0};\n")
  string(APPEND rows "{\"${name}\", file${number}, ${size}},\n")
  math(EXPR number "${number} + 1")
endforeach()
file(WRITE "${OUTPUT}"
  "#include \"base/file.h\"\n${arrays}const zm_embedded ${TABLE}[] = {\n${rows}{NULL, NULL, 0}};\n")
