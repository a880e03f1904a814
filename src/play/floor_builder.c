/* The builder owns the commission for as long as the job may be writing to it.
 */
#include "play/floor_builder.h"

#include "base/alloc.h"

void floor_builder_start(FloorBuilder *builder, const FloorMaker *maker,
                         const void *commission, int wake_fd)
{
    floor_builder_stop(builder);
    builder->maker = maker;
    builder->commission = xmemdup(commission, maker->size);
    builder->job = job_start(maker->make, builder->commission, wake_fd);
}

bool floor_builder_take(FloorBuilder *builder, void *commission)
{
    if (!job_is_done(builder->job))
        return false;
    job_end(&builder->job);
    memcpy(commission, builder->commission, builder->maker->size);
    free(builder->commission);
    *builder = (FloorBuilder){0};
    return true;
}

void floor_builder_stop(FloorBuilder *builder)
{
    job_end(&builder->job);
    if (builder->commission)
        builder->maker->clear(builder->commission);
    free(builder->commission);
    *builder = (FloorBuilder){0};
}
