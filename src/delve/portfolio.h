/* The searches and weights that judge Delve's floors, as released. */
#ifndef CLEW_DELVE_PORTFOLIO_H
#define CLEW_DELVE_PORTFOLIO_H

#include "search/guided/portfolio.h"

extern const Strategy delve_portfolio[];

#endif
