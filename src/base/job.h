/* Work that goes on in the background while keys are answered. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef struct Job Job;

/* `context` is the work's alone until the job is done or ended. */
typedef void JobWork(void *context, const atomic_bool *cancel);

/* A byte is written to `wake_fd` when the work is done. */
Job *job_start(JobWork *work, void *context, int wake_fd);
/* False for NULL. */
bool job_is_done(const Job *job);
/* Cancels the work if need be, waits for it, and sets the pointer to NULL. */
void job_end(Job **job);
