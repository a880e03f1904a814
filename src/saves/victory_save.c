/* A victory's text. */
#include "saves/victory_save.h"

#include "files/ini/value.h"

static void read_victory(const Document *document, void *save,
                         Diagnostics *faults)
{
    static const char *const keys[] = {"rule", "facing", "start", "moves",
                                       NULL};
    Victory *victory = save;
    char *facing = save_read_string(save_entry(document, "facing"));

    save_check_keys(document, keys, faults);
    victory->rule = (Rule)value_choice(save_entry(document, "rule"), rule_words,
                                       RULE_CLASSIC, faults);
    victory->demo =
        (Demo){.moves = save_read_moves(save_entry(document, "moves"), faults),
               .start = save_read_square(save_entry(document, "start"), faults),
               .facing = facing ? direction_parse(facing) : DIR_NONE};
    if (victory->demo.facing == DIR_NONE)
        save_is_damaged(faults);
    free(facing);
}

static void write_victory(Text *text, const void *save)
{
    const Victory *victory = save;
    const Demo *demo = &victory->demo;

    text_printf(text, "\n[bookmark]\nrule = %s\nfacing = %s\n",
                rule_words[victory->rule], direction_word(demo->facing));
    if (demo->start.x >= 0)
        text_printf(text, "start = %d,%d\n", demo->start.x, demo->start.y);
    save_add_moves(text, "moves", demo->moves);
}

static void clear_victory(void *save)
{
    free(((Victory *)save)->demo.moves.items);
}

/* Only like can be compared with like. Otherwise the older stands. */
static void keep_shorter(void *save, void *other)
{
    Victory *own = save, *rival = other;

    if (rival->rule != own->rule ||
        !square_equal(rival->demo.start, own->demo.start) ||
        rival->demo.moves.count < own->demo.moves.count) {
        Victory longer = *own;
        *own = *rival;
        *rival = longer;
    }
}

const SaveType victory_type = {.name = "victories",
                               .version = 1,
                               .size = sizeof(Victory),
                               .read = read_victory,
                               .write = write_victory,
                               .clear = clear_victory,
                               .merge = keep_shorter};
