/* An INI file, with every line kept as it was typed. Rooms, dungeons, settings
 * and saves are all read through this, and changed through patch.h. */
#pragma once

#include "base/diagnostic.h"

enum { DOCUMENT_MOST_BYTES = 8 << 20, DOCUMENT_MOST_LINES = 100000 };

typedef enum {
    LINE_BLANK,
    LINE_COMMENT,
    LINE_SECTION,
    LINE_ENTRY, /* key = value */
    LINE_BARE,  /* anything else: a row of a picture, or a mistake */
} LineKind;

typedef struct {
    const char *text; /* without its ending */
    const char *ending;
    LineKind kind;
    int number;
    int section;  /* an index into the sections, or -1 before the first */
    char *key;    /* of an entry, else NULL */
    int start;    /* the offset of its first byte that is not white space */
    int value_at; /* the offset after the separator; `start` if there is none */
} Line;

/* [name argument] */
typedef struct {
    char *name, *argument;
    int line;
} Section;

typedef struct {
    char *storage;
    bool has_bom;
    LIST(Line) lines;
    LIST(Section) sections;
} Document;

/* Both return NULL only for what cannot be read as text at all. */
Document *document_parse(const char *bytes, size_t length, Diagnostics *faults);
Document *document_load(const char *path, Diagnostics *faults);
void document_free(Document *document);

/* What to tell someone whose file begins like this, if it is a well-known kind
 * that is not text; else NULL. */
const char *document_name_binary(const char *bytes);

const Section *document_section(const Document *document, const char *name);
bool document_line_is_in(const Document *document, const Line *line,
                         const char *section);
/* The first entry with this key in a section of this name, or NULL. */
const Line *document_entry(const Document *document, const char *section,
                           const char *key);
/* The same within one section. */
const Line *document_entry_in(const Document *document, const Section *section,
                              const char *key);
Position document_section_position(const Document *document,
                                   const Section *section);
Position line_position(const Line *line, int offset);
/* The offset of the first byte at or after `at` that is not white space. */
int skip_blanks(const char *text, int at);
/* The length of the text without the white space that ends it. */
int trim_blanks(const char *text, int length);
