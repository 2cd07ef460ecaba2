#include "model/party.h"

#include "model/watch.h"
#include "store/folder.h"

/* Long enough for a tool to remove a file and put back its new version. */
#define SETTLE_MS 120

typedef struct {
  DsCharacter *character;
  char *path; /* as listed, which may be a link to the character's own */
  gboolean dead;
  gboolean mourned;  /* died while the party was open */
  DsDeed *witnessed; /* the witnesses' check for that death, which may since have been undone */
} Member;

struct _DsParty {
  GObject parent;
  char *folder;
  DsPartyHistory *history;
  GPtrArray *members;     /* Member */
  GHashTable *unreadable; /* path to message, until that file is touched */
  GPtrArray *copies;      /* paths */
  char *folder_problem;
  GPtrArray *troubles;
  GFileMonitor *monitor;
  guint rescan_timer;
};

enum { CHANGED, TROUBLES_CHANGED, FALLEN_CHANGED, N_SIGNALS };
static guint signals[N_SIGNALS];

static GType get_item_type(GListModel *model) {
  return DS_TYPE_CHARACTER;
}

static guint get_n_items(GListModel *model) {
  return ds_party_size(DS_PARTY(model));
}

static gpointer get_item(GListModel *model, guint index) {
  return index < get_n_items(model) ? g_object_ref(ds_party_member(DS_PARTY(model), index)) : NULL;
}

static void list_model_init(GListModelInterface *interface) {
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(DsParty, ds_party, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static Member *member_at(DsParty *self, guint index) {
  return g_ptr_array_index(self->members, index);
}

static void member_free(gpointer data) {
  Member *member = data;
  g_object_unref(member->character);
  g_clear_pointer(&member->witnessed, ds_deed_unref);
  g_free(member->path);
  g_free(member);
}

static void trouble_free(gpointer data) {
  DsTrouble *trouble = data;
  g_free(trouble->path);
  g_free(trouble->message);
  g_free(trouble);
}

static void add_trouble(GPtrArray *troubles, DsTroubleKind kind, const char *path,
                        const char *message) {
  const DsTrouble trouble = {kind, g_strdup(path), g_strdup(message)};
  g_ptr_array_add(troubles, g_memdup2(&trouble, sizeof trouble));
}

static gboolean same_troubles(const GPtrArray *a, const GPtrArray *b) {
  for (guint i = 0; i < a->len && a->len == b->len; i++)
    if (!g_str_equal(((DsTrouble *)a->pdata[i])->message, ((DsTrouble *)b->pdata[i])->message))
      return FALSE;
  return a->len == b->len;
}

static void gather_troubles(DsParty *self) {
  g_autoptr(GPtrArray) troubles = g_ptr_array_new_with_free_func(trouble_free);
  if (self->folder_problem)
    add_trouble(troubles, DS_TROUBLE_FOLDER, self->folder, self->folder_problem);

  g_autoptr(GList) paths =
      g_list_sort(g_hash_table_get_keys(self->unreadable), (GCompareFunc)g_strcmp0);
  for (const GList *path = paths; path; path = path->next)
    add_trouble(troubles, DS_TROUBLE_SHEET, path->data,
                g_hash_table_lookup(self->unreadable, path->data));

  for (guint i = 0; i < self->members->len; i++) {
    const GError *error = ds_character_get_error(ds_party_member(self, i));
    if (error && !g_error_matches(error, DS_STORE_ERROR, DS_STORE_ERROR_MISSING))
      add_trouble(troubles, DS_TROUBLE_SHEET, member_at(self, i)->path, error->message);
  }
  for (guint i = 0; i < self->copies->len; i++) {
    g_autofree char *name = g_filename_display_basename(self->copies->pdata[i]);
    g_autofree char *message =
        g_strdup_printf(_("“%s” is a conflicting copy of a sheet, and is left out."), name);
    add_trouble(troubles, DS_TROUBLE_COPY, self->copies->pdata[i], message);
  }

  if (same_troubles(troubles, self->troubles))
    return;
  g_ptr_array_unref(self->troubles);
  self->troubles = g_steal_pointer(&troubles);
  g_signal_emit(self, signals[TROUBLES_CHANGED], 0);
}

static void announce_fallen(DsParty *self) {
  g_signal_emit(self, signals[FALLEN_CHANGED], 0);
}

static void on_member_changed(DsParty *self, DsCharacter *character) {
  const gboolean dead = ds_character_get_state(character)->dead;
  for (guint i = 0; i < self->members->len; i++) {
    Member *member = member_at(self, i);
    if (member->character == character && member->dead != dead) {
      member->dead = member->mourned = dead;
      g_clear_pointer(&member->witnessed, ds_deed_unref);
      announce_fallen(self);
    }
  }
  g_signal_emit(self, signals[CHANGED], 0);
}

static void drop_member(DsParty *self, guint index) {
  g_signal_handlers_disconnect_by_data(ds_party_member(self, index), self);
  g_ptr_array_remove_index(self->members, index);
  g_list_model_items_changed(G_LIST_MODEL(self), index, 1, 0);
}

static gboolean admit_member(DsParty *self, guint index, const char *path) {
  g_autoptr(GError) error = NULL;
  DsCharacter *character = ds_character_open(path, &error);
  if (!character) {
    if (!g_error_matches(error, DS_STORE_ERROR, DS_STORE_ERROR_MISSING) ||
        g_file_test(path, G_FILE_TEST_IS_SYMLINK))
      g_hash_table_insert(self->unreadable, g_strdup(path), g_strdup(error->message));
    return FALSE;
  }
  const Member member = {character, g_strdup(path), ds_character_get_state(character)->dead};
  g_ptr_array_insert(self->members, index, g_memdup2(&member, sizeof member));
  g_signal_connect_object(character, "changed", G_CALLBACK(on_member_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(character, "notify::save-error", G_CALLBACK(gather_troubles), self,
                          G_CONNECT_SWAPPED);
  g_list_model_items_changed(G_LIST_MODEL(self), index, 0, 1);
  return TRUE;
}

static gboolean is_unlisted(gpointer path, gpointer message, gpointer listed) {
  return !g_hash_table_contains(listed, path);
}

/* Only newcomers are read: each member follows its own file. */
void ds_party_rescan(DsParty *self) {
  g_clear_handle_id(&self->rescan_timer, g_source_remove);
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) items = ds_folder_list(self->folder, &error);
  g_free(self->folder_problem);
  self->folder_problem = items ? NULL : g_strdup(error->message);

  g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
  g_ptr_array_set_size(self->copies, 0);
  for (guint i = 0; items && i < items->len; i++) {
    const DsFolderItem *item = items->pdata[i];
    if (item->is_copy)
      g_ptr_array_add(self->copies, g_strdup(item->path));
    else
      g_hash_table_add(listed, item->path);
  }
  g_hash_table_foreach_remove(self->unreadable, is_unlisted, listed);

  gboolean changed = FALSE;
  for (guint i = self->members->len; i-- > 0;) {
    if (!g_hash_table_contains(listed, member_at(self, i)->path)) {
      drop_member(self, i);
      changed = TRUE;
    }
  }
  for (guint i = 0, place = 0; items && i < items->len; i++) {
    const DsFolderItem *item = items->pdata[i];
    if (item->is_copy || g_hash_table_contains(self->unreadable, item->path))
      continue;
    if (place < self->members->len && g_str_equal(member_at(self, place)->path, item->path)) {
      place++;
    } else if (admit_member(self, place, item->path)) {
      place++;
      changed = TRUE;
    }
  }

  gather_troubles(self);
  if (changed) {
    announce_fallen(self);
    g_signal_emit(self, signals[CHANGED], 0);
  }
}

static gboolean on_settled(gpointer data) {
  DsParty *self = data;
  self->rescan_timer = 0;
  ds_party_rescan(self);
  return G_SOURCE_REMOVE;
}

static void on_folder_changed(DsParty *self, GFile *file) {
  if (g_str_equal(g_file_peek_path(file), self->folder))
    g_hash_table_remove_all(self->unreadable);
  else
    g_hash_table_remove(self->unreadable, g_file_peek_path(file));
  if (!self->rescan_timer)
    self->rescan_timer = g_timeout_add(SETTLE_MS, on_settled, self);
}

DsParty *ds_party_open(const char *folder) {
  DsParty *self = g_object_new(DS_TYPE_PARTY, NULL);
  self->folder = ds_disk_resolve(folder);

  self->monitor = ds_watch(self->folder);
  if (self->monitor)
    g_signal_connect_object(self->monitor, "changed", G_CALLBACK(on_folder_changed), self,
                            G_CONNECT_SWAPPED);
  ds_party_rescan(self);
  return self;
}

const char *ds_party_get_folder(DsParty *self) {
  return self->folder;
}

char *ds_party_dup_name(DsParty *self) {
  return g_filename_display_basename(self->folder);
}

DsPartyHistory *ds_party_get_history(DsParty *self) {
  return self->history;
}

guint ds_party_size(DsParty *self) {
  return self->members->len;
}

DsCharacter *ds_party_member(DsParty *self, guint index) {
  return member_at(self, index)->character;
}

const char *ds_party_path_of(DsParty *self, DsCharacter *character) {
  for (guint i = 0; i < self->members->len; i++)
    if (member_at(self, i)->character == character)
      return member_at(self, i)->path;
  return NULL;
}

GPtrArray *ds_party_dup_sheets(DsParty *self) {
  GPtrArray *sheets = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  for (guint i = 0; i < self->members->len; i++)
    g_ptr_array_add(sheets, ds_sheet_ref(ds_character_get_sheet(ds_party_member(self, i))));
  return sheets;
}

GPtrArray *ds_party_dup_systems(DsParty *self) {
  GPtrArray *systems = g_ptr_array_new();
  for (const DsSystem *const *system = ds_systems(); *system; system++) {
    for (guint i = 0; i < self->members->len; i++) {
      if (ds_character_get_state(ds_party_member(self, i))->system == *system) {
        g_ptr_array_add(systems, (gpointer)*system);
        break;
      }
    }
  }
  return systems;
}

const DsState **ds_party_dup_states(DsParty *self) {
  const DsState **states = g_new(const DsState *, self->members->len);
  for (guint i = 0; i < self->members->len; i++)
    states[i] = ds_character_get_state(ds_party_member(self, i));
  return states;
}

const GPtrArray *ds_party_troubles(DsParty *self) {
  return self->troubles;
}

static gboolean awaits_witnesses(const Member *member) {
  return member->mourned && (!member->witnessed || member->witnessed->undone);
}

DsPhrase *ds_party_dup_fallen(DsParty *self) {
  g_autoptr(DsPhrase) names = ds_phrase_group(DS_PHRASE_LIST, NULL);
  gboolean witnessed = FALSE;
  for (guint i = 0; i < self->members->len; i++) {
    const Member *member = member_at(self, i);
    const DsSheet *sheet = ds_character_get_sheet(member->character);
    if (awaits_witnesses(member))
      ds_phrase_add(names, ds_text(ds_sheet_title(sheet)));
    witnessed |= !member->dead && ds_sheet_state(sheet)->system->witness_action;
  }
  return witnessed && ds_phrase_n_parts(names) > 0 ? g_steal_pointer(&names) : NULL;
}

void ds_party_forget_fallen(DsParty *self) {
  for (guint i = 0; i < self->members->len; i++)
    member_at(self, i)->mourned = FALSE;
  announce_fallen(self);
}

gboolean ds_party_commit_witnesses(DsParty *self, const char *label, const DsChange *changes,
                                   gsize n_changes, GError **error) {
  g_autoptr(GPtrArray) fallen = g_ptr_array_new();
  for (guint i = 0; i < self->members->len; i++)
    if (awaits_witnesses(member_at(self, i)))
      g_ptr_array_add(fallen, member_at(self, i));
  if (!ds_party_history_commit(self->history, label, changes, n_changes, error))
    return FALSE;
  for (guint i = 0; i < fallen->len; i++) {
    Member *member = fallen->pdata[i];
    g_clear_pointer(&member->witnessed, ds_deed_unref);
    member->witnessed = ds_deed_ref(ds_party_history_peek(self->history, DS_UNDO));
  }
  announce_fallen(self);
  return TRUE;
}

static void ds_party_finalize(GObject *object) {
  DsParty *self = DS_PARTY(object);
  g_clear_handle_id(&self->rescan_timer, g_source_remove);
  if (self->monitor)
    g_file_monitor_cancel(self->monitor);
  g_clear_object(&self->monitor);
  g_object_unref(self->history);
  g_ptr_array_unref(self->members);
  g_hash_table_unref(self->unreadable);
  g_ptr_array_unref(self->copies);
  g_ptr_array_unref(self->troubles);
  g_free(self->folder_problem);
  g_free(self->folder);
  G_OBJECT_CLASS(ds_party_parent_class)->finalize(object);
}

static void ds_party_class_init(DsPartyClass *klass) {
  static const char *const names[] = {"changed", "troubles-changed", "fallen-changed"};
  G_OBJECT_CLASS(klass)->finalize = ds_party_finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new(names[i], DS_TYPE_PARTY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void ds_party_init(DsParty *self) {
  self->history = ds_party_history_new();
  g_signal_connect_object(self->history, "changed", G_CALLBACK(announce_fallen), self,
                          G_CONNECT_SWAPPED);
  self->members = g_ptr_array_new_with_free_func(member_free);
  self->unreadable = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  self->copies = g_ptr_array_new_with_free_func(g_free);
  self->troubles = g_ptr_array_new_with_free_func(trouble_free);
}
