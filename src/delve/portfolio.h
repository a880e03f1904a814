/* The searches and weights that judge Delve's floors, as released. */
#pragma once

#include "search/guided/portfolio.h"

extern const Strategy delve_portfolio[];
