/* Threads with a stack that is large enough on every system. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

bool thread_start(pthread_t *thread, void *(*work)(void *), void *context);
