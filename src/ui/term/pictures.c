/* A raster the size of the screen holds what is wanted. Sixel paints over what
 * is there, so a second raster holds what is shown, and patches of whole
 * characters cover what differs. For kitty each picture is cut into tiles along
 * its own squares: see mosaic.h. */
#include "ui/term/pictures.h"

#include "base/clock.h"
#include "ui/term/mosaic.h"
#include "ui/term/sixel_picture.h"

#include <poll.h>
#include <stdio.h>
#include <unistd.h>

enum {
    /* Small squares go several to a tile. */
    LEAST_TILE_SIDE = 20,
    MOST_TILES = 2000,
    /* xterm shows no sixel picture that is larger. */
    LONGEST_PATCH = 1000,
    /* So many pixels go before keys are looked for again. */
    LARGEST_PATCH = 120000,
    /* Curses writes over a gap shorter than this, rather than jump it. */
    SHORTEST_JUMP = 12,
    WRITE_SIZE = 4096
};

/* In seconds. */
static const double least_sending = 0.01, slow_wait = 0.1, slow_spell = 10;

typedef struct {
    bool is_wanted; /* a picture, in this frame */
    bool is_shown;  /* the terminal has a picture there */
    bool is_stale;  /* which is not the one that is wanted */
    uint32_t look, old_look;
} Spot;

typedef struct {
    Box box;
    Lattice lattice;
} Claim;

static struct {
    PictureSetup setup;
    LIST(Claim) claims;
    Raster wanted, shown;
    Spot *spots;
    bool has_sent;
    Text out;
    double began, waited, slow_until;
} screen;

static Spot *spot_at(int x, int y)
{
    return &screen.spots[y * screen.setup.size.x + x];
}

static Raster part_of(Raster raster, Box box)
{
    Square cell = screen.setup.cell;

    return (Raster){raster_row(raster, box.y * cell.y) +
                        (ptrdiff_t)box.x * cell.x,
                    box.width * cell.x, box.height * cell.y, raster.stride};
}

static Raster raster_new(Square size)
{
    return (Raster){xcalloc((size_t)size.x * size.y, sizeof(uint32_t)), size.x,
                    size.y, size.x};
}

const char *pictures_eraser(void)
{
    if (!screen.has_sent)
        return "";
    /* A crash may have cut a sixel picture short, and that is ended first. */
    return screen.setup.protocol == PROTOCOL_KITTY ? kitty_delete_all
                                                   : "\033\\\033[2J";
}

void pictures_erase(void)
{
    mosaic_clear(&screen.out);
    printf("%s%s", text_string(&screen.out), pictures_eraser());
    text_truncate(&screen.out, 0);
    fflush(stdout);
    screen.has_sent = false;
    for (int i = 0;
         screen.spots && i < screen.setup.size.x * screen.setup.size.y; i++)
        screen.spots[i].is_shown = false;
}

void pictures_end(void)
{
    pictures_erase();
    free(screen.wanted.pixels);
    free(screen.shown.pixels);
    free(screen.spots);
    free(screen.claims.items);
    text_free(&screen.out);
    memset(&screen, 0, sizeof screen);
}

bool pictures_begin_frame(PictureSetup setup)
{
    const PictureSetup *old = &screen.setup;
    bool has_changed =
        setup.protocol != old->protocol ||
        (setup.protocol && (!square_equal(setup.size, old->size) ||
                            !square_equal(setup.cell, old->cell) ||
                            setup.sixel_colours != old->sixel_colours));
    int area = setup.size.x * setup.size.y;

    if (has_changed)
        pictures_end();
    screen.setup = setup;
    if (!setup.protocol)
        return has_changed;
    if (has_changed) {
        Square pixels = {setup.size.x * setup.cell.x,
                         setup.size.y * setup.cell.y};
        screen.wanted = raster_new(pixels);
        if (setup.protocol == PROTOCOL_SIXEL)
            screen.shown = raster_new(pixels);
        screen.spots = xcalloc(area, sizeof(Spot));
    }
    screen.claims.count = 0;
    for (int i = 0; i < area; i++) {
        Spot *spot = &screen.spots[i];
        *spot = (Spot){.is_shown = spot->is_shown,
                       .is_stale = spot->is_stale,
                       .old_look = spot->look};
    }
    return has_changed;
}

Raster pictures_claim(Box box, Lattice lattice)
{
    LIST_PUSH(screen.claims, (Claim){box, lattice});
    EACH_SQUARE (at, box.width, box.height)
        spot_at(box.x + at.x, box.y + at.y)->is_wanted = true;
    return part_of(screen.wanted, box);
}

void pictures_note_text(Square at, uint32_t look)
{
    if (!screen.spots ||
        !square_within(at, screen.setup.size.x, screen.setup.size.y))
        return;
    spot_at(at.x, at.y)->is_wanted = false;
    spot_at(at.x, at.y)->look = look;
}

static bool differs(Box box)
{
    Raster wanted = part_of(screen.wanted, box);
    Raster shown = part_of(screen.shown, box);

    for (int y = 0; y < wanted.height; y++)
        if (memcmp(raster_row(wanted, y), raster_row(shown, y),
                   sizeof(uint32_t) * wanted.width) != 0)
            return true;
    return false;
}

static bool has_new_text(int y)
{
    for (int x = 0; x < screen.setup.size.x; x++)
        if (spot_at(x, y)->look != spot_at(x, y)->old_look)
            return true;
    return false;
}

/* Of a run of characters that are all wanted. */
static void find_stale(Box run)
{
    bool may_be_overwritten = run.width < SHORTEST_JUMP && has_new_text(run.y);
    bool run_differs = differs(run);

    for (int x = run.x; x < run.x + run.width; x++) {
        Spot *spot = spot_at(x, run.y);
        if (!spot->is_shown || may_be_overwritten ||
            (run_differs && differs((Box){x, run.y, 1, 1})))
            spot->is_stale = true;
    }
}

static void find_all_stale(void)
{
    for (int y = 0; y < screen.setup.size.y; y++) {
        for (int x = 0; x < screen.setup.size.x;) {
            Box run = {x, y, 0, 1};
            while (x + run.width < screen.setup.size.x &&
                   spot_at(x + run.width, y)->is_wanted)
                run.width++;
            if (run.width)
                find_stale(run);
            x += run.width + 1;
        }
    }
}

static void note_sent(Box box)
{
    Raster wanted = part_of(screen.wanted, box);
    Raster shown = part_of(screen.shown, box);

    for (int y = 0; y < wanted.height; y++)
        memcpy(raster_row(shown, y), raster_row(wanted, y),
               sizeof(uint32_t) * wanted.width);
    EACH_SQUARE (at, box.width, box.height) {
        Spot *spot = spot_at(box.x + at.x, box.y + at.y);
        spot->is_shown = spot->is_wanted;
        spot->is_stale = false;
    }
}

/* Curses must find the cursor where it left it. */
static void flush(void)
{
    double began = clock_seconds();

    if (!screen.out.length)
        return;
    screen.has_sent = true;
    printf("\0337%s\0338", screen.out.chars);
    fflush(stdout);
    text_truncate(&screen.out, 0);
    screen.waited += clock_seconds() - began;
    if (screen.waited > slow_wait)
        screen.slow_until = clock_seconds() + slow_spell;
}

/* Some of each frame is sent whatever happens, or a held key would hide it all.
 */
static bool may_go_on(void)
{
    if (screen.out.length >= WRITE_SIZE)
        flush();
    return clock_seconds() - screen.began < least_sending ||
           poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) <= 0;
}

static void move_cursor(Box box)
{
    text_printf(&screen.out, "\033[%d;%dH", box.y + 1, box.x + 1);
}

/* Whether it is all picture, and at least half of that is stale. */
static bool is_worth_sending(Box box)
{
    int stale = 0;

    EACH_SQUARE (at, box.width, box.height) {
        const Spot *spot = spot_at(box.x + at.x, box.y + at.y);
        if (!spot->is_wanted)
            return false;
        if (spot->is_stale)
            stale++;
    }
    return 2 * stale >= box.width * box.height;
}

/* Each patch has a palette of its own, so one is better than several. */
static Box grow_patch(Square corner)
{
    Square size = screen.setup.size, cell = screen.setup.cell;
    Box patch = {corner.x, corner.y, 1, 1};

    while (patch.width * cell.x * patch.height * cell.y < LARGEST_PATCH) {
        Box right = {patch.x + patch.width, patch.y, 1, patch.height};
        Box left = {patch.x - 1, patch.y, 1, patch.height};
        Box below = {patch.x, patch.y + patch.height, patch.width, 1};
        bool may_widen = (patch.width + 1) * cell.x <= LONGEST_PATCH;

        if (may_widen && right.x < size.x && is_worth_sending(right)) {
            patch.width++;
        } else if (may_widen && left.x >= 0 && is_worth_sending(left)) {
            patch.x--;
            patch.width++;
        } else if (below.y < size.y &&
                   (patch.height + 1) * cell.y <= LONGEST_PATCH &&
                   is_worth_sending(below)) {
            patch.height++;
        } else {
            break;
        }
    }
    return patch;
}

static bool send_patches(void)
{
    find_all_stale();
    /* Curses has written over the rest. */
    EACH_SQUARE (at, screen.setup.size.x, screen.setup.size.y)
        if (!spot_at(at.x, at.y)->is_wanted)
            spot_at(at.x, at.y)->is_shown = false;
    EACH_SQUARE (at, screen.setup.size.x, screen.setup.size.y) {
        if (!is_worth_sending((Box){at.x, at.y, 1, 1}))
            continue;
        if (!may_go_on())
            return false;
        Box patch = grow_patch(at);
        move_cursor(patch);
        sixel_add_picture(&screen.out, part_of(screen.wanted, patch),
                          screen.setup.sixel_colours);
        note_sent(patch);
    }
    return true;
}

/* The pixels of the characters that are text become clear, and the rest opaque.
 */
static void cut_out_text(Box block)
{
    EACH_SQUARE (at, block.width, block.height) {
        Box spot = {block.x + at.x, block.y + at.y, 1, 1};
        Raster raster = part_of(screen.wanted, spot);
        bool is_wanted = spot_at(spot.x, spot.y)->is_wanted;
        EACH_SQUARE (in, raster.width, raster.height) {
            uint32_t *pixel = &raster_row(raster, in.y)[in.x];
            *pixel = is_wanted ? *pixel | 0xff000000 : 0;
        }
    }
}

static int count_wanted(Box box)
{
    int count = 0;

    EACH_SQUARE (at, box.width, box.height)
        if (spot_at(box.x + at.x, box.y + at.y)->is_wanted)
            count++;
    return count;
}

/* Takes its corners in pixels, and returns whether it is now up to date. */
static bool send_tile(Square least, Square end, bool is_hurried)
{
    Square cell = screen.setup.cell;
    Box under = {least.x / cell.x, least.y / cell.y, 0, 0};
    KittyTile tile = {.raster = {raster_row(screen.wanted, least.y) + least.x,
                                 end.x - least.x, end.y - least.y,
                                 screen.wanted.stride},
                      .corner = least};

    under.width = (end.x - 1) / cell.x + 1 - under.x;
    under.height = (end.y - 1) / cell.y + 1 - under.y;
    tile.has_alpha = count_wanted(under) < under.width * under.height;
    if (tile.has_alpha)
        cut_out_text(under);
    /* One that hides text cannot wait. */
    return mosaic_lay(&screen.out, tile, cell, is_hurried && !tile.has_alpha);
}

static int tile_side(int square_side, Square size)
{
    int side = square_side;

    while (side < LEAST_TILE_SIDE ||
           (size.x / side) * (size.y / side) > MOST_TILES)
        side += square_side;
    return side;
}

/* The first of the lines, so far apart, that is past a place. */
static int next_line(int place, int first, int apart)
{
    return place < first ? first : place + apart - (place - first) % apart;
}

static bool send_claim(Claim claim)
{
    Square cell = screen.setup.cell;
    Square least = {claim.box.x * cell.x, claim.box.y * cell.y};
    Square size = {claim.box.width * cell.x, claim.box.height * cell.y};
    Square first = {least.x + claim.lattice.margin.x,
                    least.y + claim.lattice.margin.y};
    int side = tile_side(claim.lattice.side, size);
    bool is_whole = true;

    for (Square at = least, end; at.y < least.y + size.y; at.y = end.y) {
        bool is_hurried = !may_go_on();
        end.y = int_min(next_line(at.y, first.y, side), least.y + size.y);
        for (at.x = least.x; at.x < least.x + size.x; at.x = end.x) {
            end.x = int_min(next_line(at.x, first.x, side), least.x + size.x);
            if (!send_tile(at, end, is_hurried))
                is_whole = false;
        }
    }
    return is_whole;
}

static bool send_tiles(void)
{
    bool is_whole = true;

    LIST_EACH (const Claim, claim, screen.claims)
        if (!send_claim(*claim))
            is_whole = false;
    mosaic_finish_frame(&screen.out);
    return is_whole;
}

bool pictures_send(void)
{
    if (!screen.setup.protocol)
        return true;
    screen.began = clock_seconds();
    screen.waited = 0;
    bool is_whole =
        screen.setup.protocol == PROTOCOL_KITTY ? send_tiles() : send_patches();
    flush();
    return is_whole;
}

bool pictures_are_slow(void)
{
    return clock_seconds() < screen.slow_until;
}
