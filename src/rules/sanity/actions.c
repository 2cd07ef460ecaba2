/* The table of actions and their arguments. */
#include "rules/sanity/sanity.h"

#define ARG(member) .offset = offsetof(SanityArgs, member)
#define DERANGEMENT(field_flags)                                                                   \
  "derangement", N_("Derangement"), DS_NAME, ARG(derangement),                                     \
      .flags = DS_FIELD_OPTIONAL | DS_FIELD_PERSONAL | (field_flags),                              \
      .absent_label = N_("Decide later"), .describe = sanity_describe_derangement,                 \
      .suggest = sanity_suggest_derangements

const DsField sanity_derangement_param = {DERANGEMENT(0)};
static const DsField risked_derangement = {DERANGEMENT(DS_FIELD_FOLDED)};

static const DsChoice on_successes[] = {
    {"half", N_("Lose half")}, {"none", N_("Lose nothing")}, {0}};

static const DsField loss = {"loss", N_("Sanity at stake"), DS_TYPE_DICE, DS_ARG(dice),
                             .fallback_text = "1d4"};
static const DsField on_success = {"on-success", N_("On a success"),
                                   DS_CHOICE(on_successes, LOSE_HALF), ARG(on_success)};
static const DsField steps = {
    "steps",    N_("Steps down the track"), DS_COUNT(1),
    ARG(steps), .flags = DS_FIELD_FOLDED,   .hint = N_("More than 1 only for the truly horrific.")};
static const DsField modifier = {"modifier",
                                 N_("Modifier"),
                                 DS_ANY_NUMBER(0),
                                 ARG(modifier),
                                 .flags = DS_FIELD_FOLDED | DS_FIELD_SIGNED | DS_FIELD_PERSONAL,
                                 .hint = N_("Added to the number to roll under.")};
static const DsField madder = {
    "madder",
    N_("Madder people nearby"),
    DS_AMOUNT(0),
    ARG(madder),
    .flags = DS_FIELD_FOLDED | DS_FIELD_PERSONAL,
    .hint = N_("Those in sight or earshot who are further along the track. Each is −2.")};
static const DsField ranks = {"ranks",    N_("Ranks"),         DS_COUNT(1),
                              ARG(ranks), .one = N_("1 rank"), .many = N_("{1} ranks")};
static const DsField number = {"number", N_("Place in the list"), DS_COUNT(1), ARG(number)};
static const DsField night_healer = {"healer",
                                     N_("Healer's bonus"),
                                     DS_ANY_NUMBER(0),
                                     DS_ARG(healer),
                                     .flags = DS_FIELD_OPTIONAL | DS_FIELD_SIGNED,
                                     .absent_label = N_("No healer")};
static const DsField healer_int = {"healer-int", N_("Healer's Intelligence bonus"),
                                   DS_ANY_NUMBER(0), ARG(healer_int),
                                   .flags = DS_FIELD_FOLDED | DS_FIELD_SIGNED};
static const DsField mind = {"mind", N_("Against a mind-affecting effect"), DS_FLAG,
                             DS_ARG(tags[TAG_MIND])};

static gboolean is_frightened(const DsState *state) {
  return ((const Sanity *)state)->fright != UNAFRAID;
}

static gboolean may_be_deluded(const DsState *state) {
  const Sanity *sheet = (const Sanity *)state;
  return !sheet->clear_sighted && (sheet->sanity < sanity_maximum(sheet) || sheet->track);
}

static gboolean is_deranged(const DsState *state) {
  return sanity_is_deranged((const Sanity *)state);
}

const DsAction sanity_actions[] = {
    {"sanity-check", N_("Sanity check"),
     N_("Roll your sanity or less on a d20. Failure loses all that is at stake, and moves you down the madness track."),
     DS_GROUP_HORROR, sanity_check,
     DS_PARAMS(&loss, &on_success, &steps, &modifier, &madder, &risked_derangement)},
    {"reality-check", N_("Reality check"),
     N_("Try to see through a false perception. The GM may feed these, best drawn from their past, to anyone who has lost sanity."),
     DS_GROUP_MIND, sanity_reality_check, DS_PARAMS(&modifier, &madder, &risked_derangement),
     .matters = may_be_deluded},
    {"trigger", N_("Phobia or mania strikes"),
     N_("Close exposure leaves a mad character shaken, and then panicked."), DS_GROUP_MIND,
     sanity_trigger, .require = sanity_require_trigger},
    {"relieve", N_("Find relief"), N_("Getting away from a phobia, or indulging a mania."),
     DS_GROUP_MIND, sanity_relieve, .matters = is_frightened},
    {"soothe", N_("Be soothed"),
     N_("A healer's Medicine check calms the character until the next rest."), DS_GROUP_MIND,
     sanity_soothe, DS_PARAMS(&ds_healer_param), .matters = is_frightened},
    {"lose-control", N_("Lose control"), N_("When the GM calls for it, and runs the character."),
     DS_GROUP_MIND, sanity_lose_control, .require = sanity_require_weakened},
    {"accept-aid", N_("Accept aid"),
     N_("One who cannot tell friend from foe needs a Will save to take any help."), DS_GROUP_MIND,
     sanity_accept_aid, .has_test = TRUE, .require = sanity_require_disassociated},
    {"see-through", N_("Have a delusion exposed"), N_("By a healer's Medicine check."),
     DS_GROUP_MIND, sanity_see_through, DS_PARAMS(&ds_healer_param), .matters = may_be_deluded},
    {"derange", N_("Gain a derangement"), N_("An amnesia, a phobia, a mania or a delusion."),
     DS_GROUP_MIND, sanity_derange, DS_PARAMS(&sanity_derangement_param), .matters = is_deranged},
    {"cure-derangement", N_("Cure a derangement"),
     N_("When the GM judges that a cure has worked. Medicine and long rest under an analyst are best; implants, shocks, surgery and emergency drugs have side effects."),
     DS_GROUP_MIND, sanity_cure_derangement, DS_PARAMS(&number),
     .require = sanity_require_derangement, .about = &sanity_derangements},
    {"learn", N_("Gain Eldritch Lore"),
     N_("Never bought, only gained by exposure. It opens eldritch magic, and lowers maximum sanity."),
     DS_GROUP_MIND, sanity_learn, DS_PARAMS(&ranks)},
    {0},
};

const DsExtraParam sanity_extra_params[] = {
    {"save", &mind},
    {"long-rest", &night_healer},
    {"long-rest", &healer_int},
    {"long-rest", &modifier},
    {"long-rest", &madder},
    {"long-rest", &risked_derangement},
    {0},
};
