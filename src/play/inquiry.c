/* An inquiry is a job that owns a copy of all that its work reads. */
#include "play/inquiry.h"

enum { MEGABYTES = 384 };

static void run(void *context, const atomic_bool *cancel)
{
    Inquiry *inquiry = context;

    inquiry->work(inquiry, cancel);
}

void inquiry_start(Inquiry *inquiry, const Room *room, Setup setup,
                   Moves played, InquiryWork *work, int wake_fd)
{
    /* They may be its own, from the question before. */
    Inquiry next = {.room = room_clone(room),
                    .setup = setup,
                    .played = moves_clone(played),
                    .work = work};

    inquiry_clear(inquiry);
    *inquiry = next;
    inquiry->job = job_start(run, inquiry, wake_fd);
}

bool inquiry_poll(Inquiry *inquiry)
{
    if (!job_is_done(inquiry->job))
        return false;
    job_end(&inquiry->job);
    return true;
}

void inquiry_cancel(Inquiry *inquiry)
{
    job_end(&inquiry->job);
}

void inquiry_clear(Inquiry *inquiry)
{
    inquiry_cancel(inquiry);
    room_free(inquiry->room);
    free(inquiry->played.items);
    free(inquiry->answer.moves.items);
    *inquiry = (Inquiry){0};
}

SolveOptions inquiry_options(SolveMode mode, const atomic_bool *cancel)
{
    return (SolveOptions){.mode = mode,
                          .seconds = INQUIRY_SECONDS,
                          .bytes = alloc_allowance(MEGABYTES),
                          .threads = 1,
                          .cancel = cancel};
}
