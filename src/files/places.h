/* Where clew's own files are. Each function returns a new string. */
#ifndef CLEW_FILES_PLACES_H
#define CLEW_FILES_PLACES_H

/* A file that ships with clew, such as "rooms" or "data/themes". */
char *places_shipped(const char *name);
/* The user's files, under the XDG directories. NULL if there is no home. */
char *places_config(const char *name);
char *places_data(const char *name);
char *places_state(const char *name);

#endif
