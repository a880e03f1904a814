/* A question about a room, put to the solver in the background. The hint, the
 * verdict on a reloaded room, the editor and Raid all ask through one. */
#pragma once

#include "base/job.h"
#include "search/parallel.h"

enum { INQUIRY_SECONDS = 5 };

typedef struct Inquiry Inquiry;

/* Runs on another thread, and may touch nothing but the inquiry. */
typedef void InquiryWork(Inquiry *inquiry, const atomic_bool *cancel);

/* An asker that has more to ask or to learn makes this the first member of a
 * struct of its own. Idle when zeroed. */
struct Inquiry {
    Room *room; /* copies, so that play can go on meanwhile */
    Setup setup;
    Moves played;
    Answer answer; /* not to be read while the job is on */
    InquiryWork *work;
    Job *job;
};

/* Drops whatever was asked before. A byte is written to `wake_fd` when the
 * answer has come. */
void inquiry_start(Inquiry *inquiry, const Room *room, Setup setup,
                   Moves played, InquiryWork *work, int wake_fd);
/* Whether the answer has just come. */
bool inquiry_poll(Inquiry *inquiry);
/* Stops the work, and leaves the question and whatever was found. */
void inquiry_cancel(Inquiry *inquiry);
/* Stops the work, and frees the question and the answer. */
void inquiry_clear(Inquiry *inquiry);

static inline bool inquiry_is_pending(const Inquiry *inquiry)
{
    return inquiry->job != NULL;
}

/* The limits of a search that somebody is waiting for at a screen. It has one
 * thread, so that a core is left for them. */
SolveOptions inquiry_options(SolveMode mode, const atomic_bool *cancel);
