/* The band under the name: abilities over the left column, vital numbers over the right. */
#include "print/booklet.h"
#include "print/sections.h"
#include "rules/tables.h"

#define HEIGHT 58
#define GAP 4
#define SHIELD_WIDTH 48
#define CENTRED(lettering) ds_set((lettering), DS_SET_CENTRED | DS_SET_ONE_LINE)

static const char *const d10_others[] = {"app", "soak", "dodge", "ms", "ko", "blast", NULL};

gboolean ds_tiles_show(const DsSystem *system, const char *fact) {
  return system->base == DS_BASE_D10 &&
         (ds_choice_index(system->abilities, fact) >= 0 || g_strv_contains(d10_others, fact) ||
          g_str_equal(fact, "wounds"));
}

/* The part `index` of `count` equal ones across `area`. */
static DsRect share(DsRect area, int index, int count) {
  const double pitch = (area.width + GAP) / count;
  return (DsRect){area.x + index * pitch, area.y, pitch - GAP, area.height};
}

static void centre(DsBlock *block, DsLettering lettering, DsRect tile, double y, DsPhrase *words) {
  ds_block_write(block, CENTRED(lettering), tile.x + 4, tile.y + y, tile.width - 8, words);
}

static void arch(DsBlock *block, DsRect tile, DsPhrase *label, DsPhrase *figure, DsPhrase *below) {
  ds_block_frame(block, DS_SHAPE_ARCH, tile);
  centre(block, (DsLettering){DS_FACE_BOLD, 6.6, DS_INK_ACCENT, DS_SET_CAPITALS}, tile, 10, label);
  centre(block, DS_FIGURE(17), tile, 19.5, figure);
  ds_block_rule(block, tile.x + 8, tile.y + 42, tile.width - 16);
  centre(block, DS_BODY, tile, 43.5, below);
}

static void small_tile(DsBlock *block, DsRect tile, DsPhrase *label, DsPhrase *figure) {
  ds_block_outline(block, DS_SHAPE_BOX, tile, DS_INK_SOFT, 0.5);
  centre(block, DS_FIGURE(12), tile, 2, figure);
  ds_block_write(block, CENTRED(DS_LABEL), tile.x + 2, tile.y + tile.height - 9.5, tile.width - 4,
                 label);
}

static DsRect half(DsRect area, int row) {
  area.height = (area.height - GAP) / 2;
  area.y += row * (area.height + GAP);
  return area;
}

/* The fact as it stands after every effect. */
static DsPhrase *now(const DsSubject *subject, const char *id) {
  g_autofree char *derived = g_strconcat("now.", id, NULL);
  return ds_subject_words(subject, ds_subject_field(subject, derived) ? derived : id);
}

/* "was 15", where an effect has changed the fact. */
static DsPhrase *usually(const DsSubject *subject, const char *id) {
  g_autofree char *derived = g_strconcat("now.", id, NULL);
  const int usual = ds_subject_number(subject, id);
  if (!ds_subject_field(subject, derived) || ds_subject_number(subject, derived) == usual)
    return NULL;
  return DS_PHRASE("was {1}", ds_number(usual));
}

/* A plaque that is mostly empty, for a number that changes all evening. */
static void pool(DsBlock *block, DsRect tile, DsPhrase *label, DsPhrase *value) {
  ds_block_frame(block, DS_SHAPE_PLAQUE, tile);
  centre(block, ds_inked(DS_LABEL, DS_INK_ACCENT), tile, 4.5, label);
  ds_block_write(block, ds_inked(DS_FIGURE(13), DS_INK_SOFT), tile.x + 7, tile.y + 17,
                 tile.width / 3, value);
}

static void hit_points(DsBlock *block, const DsSubject *subject, DsRect tile) {
  pool(block, tile, ds_subject_label(subject, "hp"), ds_subject_words(subject, "hp"));
  const DsRect foot = {tile.x + 7, tile.y + 42, tile.width - 14, 0};
  ds_block_rule(block, foot.x, foot.y, foot.width);
  DsPhrase *labels[] = {DS_PHRASE("Max"), DS_PHRASE("Temp")};
  DsPhrase *values[] = {now(subject, "max-hp"), ds_subject_number(subject, "temp-hp")
                                                    ? ds_subject_words(subject, "temp-hp")
                                                    : NULL};
  for (int i = 0; i < 2; i++) {
    const DsRect cell = share(foot, i, 2);
    const double left =
        ds_block_write(block, DS_LABEL, cell.x, cell.y + 4, cell.width / 2, labels[i]).width + 3;
    ds_block_write(block, DS_FIGURE(9.5), cell.x + left, cell.y + 0.5, cell.width - left,
                   values[i]);
  }
}

static void ability_tiles(DsBlock *block, const DsSubject *subject, DsRect area) {
  const DsChoice *abilities = subject->state->system->abilities;
  int count = 0;
  while (abilities[count].id)
    count++;
  for (int i = 0; i < count; i++) {
    const char *id = abilities[i].id;
    g_autofree char *modifier = g_strconcat("now.modifier.", id, NULL);
    const gboolean has_modifier = ds_subject_field(subject, modifier) != NULL;
    arch(block, share(area, i, count), ds_term(abilities[i].label),
         has_modifier ? ds_subject_signed(subject, modifier) : now(subject, id),
         has_modifier ? ds_subject_words(subject, id) : usually(subject, id));
  }
}

static void d20_tiles(DsBlock *block, const DsSubject *subject, DsRect right) {
  const DsRect shield = {right.x, 0, SHIELD_WIDTH, HEIGHT};
  ds_block_frame(block, DS_SHAPE_SHIELD, shield);
  /* Translators: short for Armor Class. */
  centre(block, (DsLettering){DS_FACE_BOLD, 6.6, DS_INK_ACCENT, DS_SET_CAPITALS}, shield, 10,
         DS_PHRASE("AC"));
  centre(block, DS_FIGURE(17), shield, 18, now(subject, "ac"));
  ds_block_write(block, CENTRED(DS_ASIDE), shield.x + 12, 39, SHIELD_WIDTH - 24,
                 usually(subject, "ac"));

  const DsRect rest = {right.x + SHIELD_WIDTH + GAP, 0, right.width - SHIELD_WIDTH - GAP, HEIGHT};
  hit_points(block, subject, share(rest, 0, 2));
  const DsRect top = half(share(rest, 1, 2), 0);
  const DsRect bottom = half(share(rest, 1, 2), 1);
  small_tile(block, share(top, 0, 2), DS_PHRASE("Initiative"),
             ds_subject_signed(subject, "now.initiative"));
  small_tile(block, share(top, 1, 2), DS_PHRASE("Speed"), now(subject, "speed"));
  if (subject->state->system->base == DS_BASE_FIFTH) {
    small_tile(block, share(bottom, 0, 2), DS_PHRASE("Proficiency"),
               ds_subject_signed(subject, "now.proficiency"));
    small_tile(block, share(bottom, 1, 2), DS_PHRASE("Passive Perc."),
               ds_subject_words(subject, "now.passive-perception"));
  } else
    small_tile(block, bottom, ds_subject_label(subject, "base.attack"),
               ds_subject_signed(subject, "base.attack"));
}

static void d10_tiles(DsBlock *block, const DsSubject *subject, DsRect right) {
  const double wounds = right.width * 0.3;
  pool(block, (DsRect){right.x, 0, wounds, HEIGHT}, ds_subject_label(subject, "wounds"),
       ds_subject_words(subject, "wounds"));
  const DsRect rest = {right.x + wounds + GAP, 0, right.width - wounds - GAP, HEIGHT};
  for (int i = 0; d10_others[i]; i++)
    small_tile(block, share(half(rest, i / 3), i % 3, 3), ds_subject_label(subject, d10_others[i]),
               now(subject, d10_others[i]));
}

void ds_add_tiles(DsFlow *flow, const DsSubject *subject) {
  DsBlock *block = ds_flow_add(flow, 10);
  const double column = (flow->width - DS_GUTTER) / 2;
  ability_tiles(block, subject, (DsRect){0, 0, column, HEIGHT});
  const DsRect right = {column + DS_GUTTER, 0, column, HEIGHT};
  if (subject->state->system->base == DS_BASE_D10)
    d10_tiles(block, subject, right);
  else
    d20_tiles(block, subject, right);
}
