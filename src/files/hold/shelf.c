/* A file is known by its path as the hold gives it. Each fact about it is
 * looked up when it is first wanted. */
#include "files/hold/shelf.h"

#include "base/disk.h"
#include "base/name_index.h"
#include "files/room/room_file.h"

enum { FILES_A_GLANCE = 16 };

typedef struct {
    char *path;
    FileStamp stamp;
    bool is_file;
    char *real_path;    /* or NULL */
    Room *room;         /* NULL if it has errors, or has not been read */
    Diagnostics faults; /* kept only if it has errors */
} Shelved;

struct Shelf {
    LIST(Shelved) files;
    NameIndex index;
    int next_glance; /* the file that the next begins with */
};

static bool is_file(const char *path)
{
    return disk_exists(path) && !disk_is_folder(path);
}

static void forget(Shelved *file)
{
    string_replace(&file->real_path, NULL);
    room_free(file->room);
    file->room = NULL;
    diagnostics_free(&file->faults);
    file->is_file = false;
}

/* One that is not there is looked for each time, since it may have been made.
 */
static Shelved *look_up(Shelf *shelf, const char *path)
{
    int number = name_index_find(&shelf->index, path);

    if (number == NOT_INDEXED) {
        number = shelf->files.count;
        LIST_PUSH(shelf->files, (Shelved){.path = xstrdup(path)});
        name_index_add(&shelf->index, shelf->files.items[number].path, number);
    }
    Shelved *file = &shelf->files.items[number];
    if (!file->is_file) {
        file->stamp = disk_stamp(path);
        file->is_file = is_file(path);
    }
    return file;
}

bool shelf_has_file(Shelf *shelf, const char *path)
{
    return shelf ? look_up(shelf, path)->is_file : is_file(path);
}

char *shelf_real_path(Shelf *shelf, const char *path)
{
    if (!shelf)
        return path_absolute(path);
    Shelved *file = look_up(shelf, path);
    if (!file->real_path)
        file->real_path = path_absolute(path);
    return xstrdup(file->real_path);
}

Room *shelf_room(Shelf *shelf, const char *path, Diagnostics *faults)
{
    if (!shelf)
        return room_load(path, faults);
    Shelved *file = look_up(shelf, path);
    if (!file->room && !file->faults.count)
        file->room = room_load(path, &file->faults);
    if (file->room)
        diagnostics_free(&file->faults);
    LIST_EACH (const Diagnostic, fault, file->faults)
        if (fault->severity == SEVERITY_ERROR)
            diagnostics_error(faults, fault->position, "%s", fault->message);
    return file->room;
}

Shelf *shelf_new(void)
{
    return xcalloc(1, sizeof(Shelf));
}

void shelf_free(Shelf *shelf)
{
    LIST_EACH (Shelved, file, shelf->files) {
        forget(file);
        free(file->path);
    }
    free(shelf->files.items);
    name_index_free(&shelf->index);
    free(shelf);
}

void shelf_take_back(Levels *levels)
{
    for (int i = 0; levels && i < levels->rooms.count; i++)
        if (levels->rooms.items[i].path)
            levels->rooms.items[i].room = NULL;
}

static bool has_changed(const Shelved *file)
{
    return !stamps_equal(file->stamp, disk_stamp(file->path));
}

bool shelf_is_stale(const Shelf *shelf)
{
    LIST_EACH (const Shelved, file, shelf->files)
        if (has_changed(file))
            return true;
    return false;
}

bool shelf_glance(Shelf *shelf)
{
    int count = shelf->files.count;
    int first = shelf->next_glance;
    int faulty_left = FILES_A_GLANCE;

    shelf->next_glance = count ? (first + FILES_A_GLANCE) % count : 0;
    for (int i = 0; i < count && faulty_left; i++) {
        const Shelved *file = &shelf->files.items[(first + i) % count];
        if (i >= FILES_A_GLANCE && file->is_file && !file->faults.count)
            continue;
        if (i >= FILES_A_GLANCE)
            faulty_left--;
        if (has_changed(file))
            return true;
    }
    return false;
}

void shelf_refresh(Shelf *shelf)
{
    LIST_EACH (Shelved, file, shelf->files) {
        if (!has_changed(file))
            continue;
        forget(file);
        file->stamp = disk_stamp(file->path);
    }
}
