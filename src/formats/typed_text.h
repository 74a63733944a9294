// Files that people type by hand.
#ifndef ZM_FORMATS_TYPED_TEXT_H
#define ZM_FORMATS_TYPED_TEXT_H

// Cuts the next line out of a text, in place, and trims it. NULL at the end. Japanese input
// methods' wide spaces become plain ones.
char *zm_typed_line(char **rest);

#endif
