#include "app/party/member-card.h"

#include "app/mind/gauge.h"
#include "app/pages/picture.h"
#include "app/party/group-dialog.h"
#include "app/party/words.h"
#include "app/roller/labels.h"
#include "app/shell/application.h"
#include "app/shell/opening.h"
#include "app/shell/toast.h"
#include "model/party-edit.h"

typedef enum { AFFLICTIONS, EFFECTS, DUE, BONDS, FLAWS, N_TOPICS } Topic;

struct _DsMemberCard {
  GtkFlowBoxChild parent;
  AdwAvatar *avatar;
  GtkLabel *name, *subtitle, *reading, *second_reading, *badge, *stats, *details;
  DsGauge *gauge, *second_gauge;
  GtkLabel *heads[N_TOPICS], *texts[N_TOPICS];
  GtkWidget *details_button, *menu_button, *due_button, *second;

  DsParty *party;
  DsCharacter *character;
  gboolean nearest;
};

G_DEFINE_FINAL_TYPE(DsMemberCard, ds_member_card, GTK_TYPE_FLOW_BOX_CHILD)

static const DsSheet *sheet_of(DsMemberCard *self) {
  return ds_character_get_sheet(self->character);
}

static GPtrArray *notes_on(const DsState *state, Topic topic) {
  if (topic == AFFLICTIONS)
    return ds_view_afflictions(state);
  return topic == EFFECTS ? ds_view_effects(state) : ds_view_due(state);
}

static const char *head_of(const DsState *state, Topic topic) {
  static const char *const heads[] = {NULL, N_("In Effect"), N_("Due"), N_("Bonds"), N_("Flaws")};
  return topic == AFFLICTIONS ? state->system->afflictions_label : heads[topic];
}

/* On one line, or in `full` with a line for each thing and its detail. NULL if there is nothing. */
static DsPhrase *describe_topic(const DsSheet *sheet, Topic topic, gboolean full) {
  if (topic >= BONDS) {
    g_autofree char *text =
        g_strstrip(g_strdup(ds_sheet_text(sheet, topic == BONDS ? "bonds" : "flaws")));
    return *text ? ds_text(full ? text : g_strdelimit(text, "\r\n", ' ')) : NULL;
  }
  g_autoptr(GPtrArray) notes = notes_on(ds_sheet_state(sheet), topic);
  DsPhrase *all = notes->len > 0 ? ds_phrase_group(DS_PHRASE_RUN, NULL) : NULL;
  for (guint i = 0; i < notes->len; i++) {
    const DsNote *note = notes->pdata[i];
    DsPhrase *title = ds_phrase_copy(note->title);
    if (i > 0)
      ds_phrase_add(all, ds_text(full ? "\n" : "\u00a0· "));
    ds_phrase_add(all, note->detail && (full || (topic == DUE && !note->action))
                           ? DS_PHRASE("{1} ({2})", title, ds_phrase_copy(note->detail))
                           : title);
  }
  return all;
}

static void show_details(DsMemberCard *self) {
  const DsState *state = ds_sheet_state(sheet_of(self));
  DsPhrase *all = ds_phrase_group(DS_PHRASE_RUN, NULL);
  g_autoptr(GPtrArray) ladders = ds_view_ladders(state);
  for (guint i = 0; i < ladders->len; i++) {
    const DsLadder *ladder = ladders->pdata[i];
    if (ladder->die)
      continue;
    ds_phrase_add(all, ds_text(i > 0 ? "\n\n" : ""));
    ds_phrase_add(all, ds_phrase_group(DS_PHRASE_STRONG, ds_ladder_reading(ladder)));
    if (ladder->detail) {
      ds_phrase_add(all, ds_text("\n"));
      ds_phrase_add(all, ds_phrase_copy(ladder->detail));
    }
  }
  for (Topic topic = 0; topic < N_TOPICS; topic++) {
    DsPhrase *text = describe_topic(sheet_of(self), topic, TRUE);
    if (!text)
      continue;
    ds_phrase_add(all, ds_text("\n\n"));
    ds_phrase_add(all, ds_phrase_group(DS_PHRASE_STRONG, ds_term(head_of(state, topic))));
    ds_phrase_add(all, ds_text("\n"));
    ds_phrase_add(all, text);
  }
  ds_label_take(self->details, all);
}

static DsPhrase *strong_number(DsValue value) {
  return ds_phrase_group(DS_PHRASE_STRONG, ds_number(value.number));
}

/* Each game has some of these. */
static DsPhrase *describe_stats(const DsState *state) {
  static const struct {
    const char *fact, *message;
  } stats[] = {
      {"now.ac", N_("AC {1}")},     {"now.passive-perception", N_("Passive Perception {1}")},
      {"wounds", N_("Wounds {1}")}, {"now.dodge", N_("Dodge {1}")},
      {"now.soak", N_("Soak {1}")}, {"now.per", N_("PER {1}")},
  };
  DsPhrase *all = ds_phrase_group(DS_PHRASE_RUN, NULL);
  const DsValue hp = ds_state_get(state, "hp");
  if (hp.present)
    ds_phrase_add(all, DS_PHRASE("HP {1}/{2}", strong_number(hp),
                                 ds_number(ds_state_get(state, "now.max-hp").number)));
  for (gsize i = 0; i < G_N_ELEMENTS(stats); i++) {
    const DsValue value = ds_state_get(state, stats[i].fact);
    if (!value.present)
      continue;
    if (ds_phrase_n_parts(all) > 0)
      ds_phrase_add(all, ds_text("\u2003 "));
    ds_phrase_add(all, ds_phrase_new(stats[i].message, strong_number(value), NULL));
  }
  return all;
}

static void show_standing(DsMemberCard *self) {
  const gboolean dead = ds_sheet_state(sheet_of(self))->dead;
  const char *words = dead ? N_("Dead") : N_("Nearest to breaking");
  ds_label_take(self->badge, dead || self->nearest ? ds_term(words) : NULL);
  ds_set_css_class(GTK_WIDGET(self), "dead", dead);
  ds_set_css_class(GTK_WIDGET(self), "nearest", self->nearest);
}

/* A roll that comes with a rest is left for the party to take together. */
static const DsNote *first_owed(const DsState *state, const GPtrArray *due) {
  for (guint i = 0; i < due->len && !state->dead; i++) {
    const DsNote *note = due->pdata[i];
    if (note->action &&
        ds_system_find_action(state->system, note->action, NULL)->group != DS_GROUP_REST)
      return note;
  }
  return NULL;
}

static void refresh(DsMemberCard *self) {
  const DsSheet *sheet = sheet_of(self);
  const DsState *state = ds_sheet_state(sheet);
  const char *title = ds_sheet_title(sheet);
  const char *player = ds_sheet_text(sheet, "player");
  gtk_label_set_text(self->name, title);
  adw_avatar_set_text(self->avatar, title);
  ds_picture_show(self->avatar, ds_sheet_portrait(sheet));
  ds_label_take(self->subtitle,
                *player ? DS_PHRASE("{1} · {2}", ds_text(player), ds_term(state->system->label))
                        : ds_term(state->system->label));
  ds_name_widget(self, ds_text(title));
  ds_name_widget(self->details_button, DS_PHRASE("Details of {1}", ds_text(title)));
  ds_name_widget(self->menu_button, DS_PHRASE("Menu for {1}", ds_text(title)));

  g_autoptr(GPtrArray) ladders = ds_view_ladders(state);
  ds_gauge_set_ladder(self->gauge, ladders->pdata[0]);
  ds_label_take(self->reading, ds_ladder_reading(ladders->pdata[0]));
  const DsLadder *second = ladders->len > 1 ? ladders->pdata[1] : NULL;
  gtk_widget_set_visible(self->second, second && !second->die);
  if (second && !second->die) {
    ds_gauge_set_ladder(self->second_gauge, second);
    ds_label_take(self->second_reading, ds_ladder_reading(second));
  }
  ds_label_take(self->stats, describe_stats(state));
  show_standing(self);

  for (Topic topic = 0; topic < N_TOPICS; topic++) {
    DsPhrase *text = describe_topic(sheet, topic, FALSE);
    ds_label_take(self->heads[topic], text ? ds_term(head_of(state, topic)) : NULL);
    ds_label_take(self->texts[topic], text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->texts[topic]),
                                gtk_label_get_text(self->texts[topic]));
  }
  g_autoptr(GPtrArray) due = ds_view_due(state);
  const DsNote *owed = first_owed(state, due);
  gtk_widget_set_visible(self->due_button, owed != NULL);
  if (owed)
    ds_name_widget(self->due_button,
                   DS_PHRASE("Roll for {1}: {2}", ds_text(title), ds_phrase_copy(owed->title)));
  if (gtk_widget_get_mapped(GTK_WIDGET(self->details)))
    show_details(self);
}

static GtkWindow *window_of(GtkWidget *widget) {
  return GTK_WINDOW(gtk_widget_get_root(widget));
}

static void open_sheet(GtkWidget *widget, const char *name, GVariant *parameter) {
  ds_open_character(window_of(widget), DS_MEMBER_CARD(widget)->character);
}

static void roll_due(GtkWidget *widget, const char *name, GVariant *parameter) {
  DsMemberCard *self = DS_MEMBER_CARD(widget);
  g_autoptr(GPtrArray) due = ds_view_due(ds_sheet_state(sheet_of(self)));
  const DsNote *owed = first_owed(ds_sheet_state(sheet_of(self)), due);
  if (!owed)
    return;
  g_autoptr(GPtrArray) scene = ds_scene_of_action(owed->action, (const char *const *)owed->words);
  ds_group_dialog_open(window_of(widget), self->party,
                       &(DsGroupRequest){.scene = scene, .only = self->character});
}

static void face_horror(GtkWidget *widget, const char *name, GVariant *parameter) {
  DsMemberCard *self = DS_MEMBER_CARD(widget);
  g_autoptr(GPtrArray) scene = ds_scene_of_horror(self->party);
  ds_group_dialog_open(window_of(widget), self->party,
                       &(DsGroupRequest){.scene = scene, .only = self->character});
}

static void remove_member(GtkWidget *widget, const char *name, GVariant *parameter) {
  g_autoptr(DsMemberCard) self = g_object_ref(DS_MEMBER_CARD(widget));
  GtkWidget *window = GTK_WIDGET(window_of(widget));
  const char *title = ds_sheet_title(sheet_of(self));
  g_autofree char *label = g_strdup_printf(_("Remove %s"), title);
  g_autofree char *done =
      g_strdup_printf(_("Moved %s to the folder “%s”"), title, DS_REMOVED_FOLDER);
  g_autoptr(GError) error = NULL;
  if (ds_party_remove(self->party, ds_party_path_of(self->party, self->character), label, &error))
    ds_toast_undo(window, done);
  else
    ds_toast(window, error->message);
}

GtkWidget *ds_member_card_new(DsParty *party, DsCharacter *character) {
  DsMemberCard *self = g_object_new(DS_TYPE_MEMBER_CARD, NULL);
  self->party = g_object_ref(party);
  self->character = g_object_ref(character);
  g_signal_connect_object(character, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  return GTK_WIDGET(self);
}

DsCharacter *ds_member_card_get_character(DsMemberCard *self) {
  return self->character;
}

void ds_member_card_set_nearest(DsMemberCard *self, gboolean nearest_to_breaking) {
  if (self->nearest == nearest_to_breaking)
    return;
  self->nearest = nearest_to_breaking;
  show_standing(self);
}

static void ds_member_card_dispose(GObject *object) {
  DsMemberCard *self = DS_MEMBER_CARD(object);
  g_clear_object(&self->character);
  g_clear_object(&self->party);
  G_OBJECT_CLASS(ds_member_card_parent_class)->dispose(object);
}

static void ds_member_card_class_init(DsMemberCardClass *klass) {
  static const char *const topics[] = {"afflictions", "effects", "due", "bonds", "flaws"};
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ds_member_card_dispose;
  g_type_ensure(DS_TYPE_GAUGE);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/party/member-card.ui");
  gtk_widget_class_bind_template_child(widget_class, DsMemberCard, avatar);
  gtk_widget_class_bind_template_child(widget_class, DsMemberCard, name);
  gtk_widget_class_bind_template_child(widget_class, DsMemberCard, subtitle);
  gtk_widget_class_bind_template_child(widget_class, DsMemberCard, reading);
  gtk_widget_class_bind_template_child(widget_class, DsMemberCard, second_reading);
  gtk_widget_class_bind_template_child(widget_class, DsMemberCard, badge);
  gtk_widget_class_bind_template_child(widget_class, DsMemberCard, stats);
  gtk_widget_class_bind_template_child(widget_class, DsMemberCard, details);
  gtk_widget_class_bind_template_child(widget_class, DsMemberCard, gauge);
  gtk_widget_class_bind_template_child(widget_class, DsMemberCard, second);
  gtk_widget_class_bind_template_child(widget_class, DsMemberCard, second_gauge);
  gtk_widget_class_bind_template_child(widget_class, DsMemberCard, details_button);
  gtk_widget_class_bind_template_child(widget_class, DsMemberCard, menu_button);
  gtk_widget_class_bind_template_child(widget_class, DsMemberCard, due_button);
  for (Topic topic = 0; topic < N_TOPICS; topic++) {
    g_autofree char *head = g_strconcat(topics[topic], "_head", NULL);
    const gssize place = (gssize)(topic * sizeof(GtkLabel *));
    gtk_widget_class_bind_template_child_full(widget_class, head, FALSE,
                                              G_STRUCT_OFFSET(DsMemberCard, heads) + place);
    gtk_widget_class_bind_template_child_full(widget_class, topics[topic], FALSE,
                                              G_STRUCT_OFFSET(DsMemberCard, texts) + place);
  }
  gtk_widget_class_bind_template_callback(widget_class, show_details);
  gtk_widget_class_install_action(widget_class, "member.open", NULL, open_sheet);
  gtk_widget_class_install_action(widget_class, "member.due", NULL, roll_due);
  gtk_widget_class_install_action(widget_class, "member.horror", NULL, face_horror);
  gtk_widget_class_install_action(widget_class, "member.remove", NULL, remove_member);
}

static void ds_member_card_init(DsMemberCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
