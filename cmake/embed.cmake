# Writes files into a C source as a zm_embedded table.
# Usage: cmake -DROOT=folder -DFILES=a|b -DTABLE=name -DOUTPUT=file.c -P embed.cmake
string(REPLACE "|" ";" files "${FILES}")
# Strings compile far faster than lists of numbers, and a match costs the same for 8 bytes as for 1.
set(arrays "#pragma GCC diagnostic ignored \"-Woverlength-strings\"\n")
string(REPEAT "(..)" 8 eight_bytes)
set(escapes [[\\x\1\\x\2\\x\3\\x\4\\x\5\\x\6\\x\7\\x\8]])
set(rows "")
set(number 0)
foreach(name IN LISTS files)
  file(READ "${ROOT}/${name}" hex HEX)
  string(LENGTH "${hex}" digits)
  math(EXPR size "${digits} / 2")
  math(EXPR spare "(8 - ${size} % 8) % 8")
  string(REPEAT "00" ${spare} padding)
  string(REGEX REPLACE "${eight_bytes}" "${escapes}" bytes "${hex}${padding}")
  string(APPEND arrays "static const unsigned char file${number}[] = \"${bytes}\";\n")
  string(APPEND rows "{\"${name}\", file${number}, ${size}},\n")
  math(EXPR number "${number} + 1")
endforeach()
file(WRITE "${OUTPUT}"
  "#include \"base/file.h\"\n${arrays}const zm_embedded ${TABLE}[] = {\n${rows}{NULL, NULL, 0}};\n")
