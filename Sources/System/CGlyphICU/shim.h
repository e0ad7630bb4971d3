// Empty: this module only brings ICU's compiler and linker flags to CGlyphUnicode.
