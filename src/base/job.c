/* A job is one thread with two flags: one asks it to stop, and one says that
 * it has. */
#include "base/job.h"

#include "base/alloc.h"
#include "base/thread.h"

#include <pthread.h>
#include <unistd.h>

struct Job {
    JobWork *work;
    void *context;
    int wake_fd;
    pthread_t thread;
    bool threaded;
    atomic_bool cancel, done;
};

static void *run(void *context)
{
    Job *job = context;

    job->work(job->context, &job->cancel);
    job->done = true;
    /* A pipe that is too full for the byte will wake its reader anyway. */
    return write(job->wake_fd, "", 1) < 0 ? NULL : job;
}

Job *job_start(JobWork *work, void *context, int wake_fd)
{
    Job *job = xmalloc(sizeof *job);

    *job = (Job){.work = work, .context = context, .wake_fd = wake_fd};
    job->threaded = thread_start(&job->thread, run, job);
    if (!job->threaded)
        run(job);
    return job;
}

bool job_is_done(const Job *job)
{
    return job && job->done;
}

void job_end(Job **job)
{
    if (!*job)
        return;
    (*job)->cancel = true;
    if ((*job)->threaded)
        pthread_join((*job)->thread, NULL);
    free(*job);
    *job = NULL;
}
