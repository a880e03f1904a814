/* Starts a thread with a stack of a stated size, since some systems' own is
 * too small for a search. */
#include "base/thread.h"

/* The rules keep whole boards on the stack, and musl gives a thread 128 KB. */
enum { STACK_BYTES = 2 << 20 };

bool thread_start(pthread_t *thread, void *(*work)(void *), void *context)
{
    pthread_attr_t attributes;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = !pthread_create(thread, &attributes, work, context);
    pthread_attr_destroy(&attributes);
    return started;
}
