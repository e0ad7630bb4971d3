#include <fribidi.h>

// Swift does not import macros that are built from other macros.
static const FriBidiParType glyph_paragraph_automatic = FRIBIDI_PAR_ON;
static const FriBidiParType glyph_paragraph_left_to_right = FRIBIDI_PAR_LTR;
static const FriBidiParType glyph_paragraph_right_to_left = FRIBIDI_PAR_RTL;
