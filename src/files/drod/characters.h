/* Sorts a hold's scripted characters by how far their doings may reach. */
#pragma once

#include "files/drod/records.h"

/* From the least harm to the most. */
typedef enum {
    CHARACTER_SILENT,  /* changes nothing in play */
    CHARACTER_LOCAL,   /* may change its own room, or where Beethro goes next */
    CHARACTER_LASTING, /* may change other rooms too */
} CharacterKind;

/* What is known of the hold's custom characters. It borrows the records. */
typedef struct Cast Cast;

Cast *cast_new(const Records *records);
void cast_free(Cast *cast);

bool record_is_character(const Record *record);
CharacterKind character_kind(const Cast *cast, const Record *character);
