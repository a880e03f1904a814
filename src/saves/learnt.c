/* One file, with a key for each topic that has been learnt. */
#include "saves/learnt.h"

typedef struct {
    bool topics[TOPIC_COUNT];
} Learnt;

static const char *const keys[] = {[TOPIC_BRAIN] = "brain",
                                   [TOPIC_SEEP] = "seep",
                                   [TOPIC_SKIPPER] = "waterskipper",
                                   [TOPIC_RULES] = "rules",
                                   [TOPIC_COUNT] = NULL};

static void read_learnt(const Document *document, void *save,
                        Diagnostics *faults)
{
    Learnt *learnt = save;

    save_check_keys(document, keys, faults);
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        learnt->topics[topic] =
            save_read_yes(save_entry(document, keys[topic]), faults);
}

static void write_learnt(Text *text, const void *save)
{
    const Learnt *learnt = save;

    text_add(text, "\n[bookmark]\n");
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        if (learnt->topics[topic])
            text_printf(text, "%s = yes\n", keys[topic]);
}

/* It owns nothing. */
static void clear_learnt(void *save)
{
    (void)save;
}

static const SaveType learnt_type = {.name = "learnt",
                                     .version = 1,
                                     .size = sizeof(Learnt),
                                     .read = read_learnt,
                                     .write = write_learnt,
                                     .clear = clear_learnt};

bool topic_is_learnt(Saves *saves, Topic topic)
{
    Learnt learnt;

    saves_load(saves, &learnt_type, NULL, &learnt);
    return learnt.topics[topic];
}

void topic_learn(Saves *saves, Topic topic)
{
    Learnt learnt;

    saves_load(saves, &learnt_type, NULL, &learnt);
    if (learnt.topics[topic])
        return;
    learnt.topics[topic] = true;
    saves_store(saves, &learnt_type, NULL, &learnt);
}
