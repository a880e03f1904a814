/* What an audit has found, in words, for the command and the editor alike. */
#pragma once

#include "search/audit.h"

/* "steering", "3,1", or runs of squares: "1,10-7,10 0,7". */
char *finding_place(const AuditNote *finding);
/* "its brains' steering", "the arrow", "7 squares of wall" */
Excerpt finding_name(const AuditNote *finding);
