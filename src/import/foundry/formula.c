/* Foundry's formulas: arithmetic with fractions, functions and @names, and sometimes dice. */
#include <math.h>

#include "import/foundry/actor.h"

#define MAX_FORMULA 1000
#define NAME_LETTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "._-"

static void define_text(DsActor *actor, const char *name, const char *suffix, char *text) {
  if (strlen(text) > MAX_FORMULA)
    g_strlcpy(text, "?", 2);
  g_hash_table_insert(actor->values, g_strconcat(name, suffix, NULL), text);
}

void ds_actor_define(DsActor *actor, double value, const char *name_format, ...) {
  va_list parts;
  va_start(parts, name_format);
  g_autofree char *name = g_strdup_vprintf(name_format, parts);
  va_end(parts);
  define_text(actor, name, "", g_strdup_printf("%d", ds_bounded(value)));
}

char *ds_document_identifier(const DsDocument *item) {
  const char *id = ds_text_at(item->system, "identifier");
  return *id ? g_strndup(id, MAX_FORMULA) : ds_slug(ds_text_at(item->root, "name"));
}

static void define_scale(DsActor *actor, const char *name, JsonNode *scale, int level) {
  JsonNode *step = NULL;
  gint64 reached = -1;
  DS_FOREACH (each, scale, "") {
    gint64 from = each.key ? g_ascii_strtoll(each.key, NULL, 10) : each.index;
    if (each.node && from <= level && from > reached) {
      step = each.node;
      reached = from;
    }
  }
  int faces = ds_int_at(step, "faces", ds_int_at(step, "die", 0));
  int count = ds_int_at(step, "number", ds_int_at(step, "n", 0));
  if (!faces) {
    define_text(actor, name, "", step ? ds_scalar_at(step, "value") : g_strdup("0"));
    define_text(actor, name, ".value", step ? ds_scalar_at(step, "value") : g_strdup("0"));
    return;
  }
  define_text(actor, name, "", g_strdup_printf("%.0dd%d", count, faces));
  define_text(actor, name, ".die", g_strdup_printf("d%d", faces));
  define_text(actor, name, ".denom", g_strdup_printf("d%d", faces));
  define_text(actor, name, ".faces", g_strdup_printf("%d", faces));
  define_text(actor, name, ".number", g_strdup_printf("%d", MAX(count, 1)));
}

void ds_actor_define_scales(DsActor *actor, const DsDocument *item, int level) {
  g_autofree char *owner = ds_document_identifier(item);
  DS_FOREACH (each, item->system, "advancement") {
    if (!ds_is_at(each.node, "type", "ScaleValue"))
      continue;
    g_autofree char *title = ds_slug(ds_text_at(each.node, "title"));
    g_autofree char *name =
        g_strdup_printf("scale.%.100s.%.100s", owner,
                        ds_or(ds_text_at(each.node, "configuration.identifier"), title));
    define_scale(actor, name, ds_at(each.node, "configuration.scale"), level);
  }
}

/* Without [labels], and with each known @name replaced. It stops once it is too long to use. */
static char *expand(const DsActor *actor, const char *formula, DsScore score) {
  GString *text = g_string_new(NULL);
  for (const char *c = formula; *c && text->len <= MAX_FORMULA;) {
    if (*c == '[') {
      c = strchrnul(c, ']');
      c += *c != '\0';
    } else if (*c == '@') {
      g_autofree char *name = g_strndup(c + 1, strspn(c + 1, NAME_LETTERS));
      const char *value = g_hash_table_lookup(actor->values, name);
      double stored = 0;
      if (value)
        g_string_append(text, value);
      else if (g_str_equal(name, "mod"))
        g_string_append_printf(text, "%d", ds_build_modifier(&actor->build, score));
      else if (*name && ds_number_at(actor->self.system, name, &stored))
        g_string_append_printf(text, "%d", ds_bounded(stored));
      else
        g_string_append_printf(text, "@%s", name);
      c += 1 + strlen(name);
    } else {
      g_string_append_unichar(text, g_utf8_get_char(c));
      c = g_utf8_next_char(c);
    }
  }
  return g_strstrip(g_string_free(text, FALSE));
}

/* The parser gives NaN for whatever it cannot read. */

static double sum(const char **at);

static gboolean take(const char **at, const char *word) {
  *at += strspn(*at, " \t\r\n");
  if (strncmp(*at, word, strlen(word)) != 0)
    return FALSE;
  *at += strlen(word);
  return TRUE;
}

static double closed(const char **at, double value) {
  return take(at, ")") ? value : NAN;
}

static double extreme(const char **at, double (*pick)(double, double)) {
  double value = sum(at);
  while (take(at, ",")) {
    double next = sum(at);
    value = isnan(value) || isnan(next) ? NAN : pick(value, next);
  }
  return closed(at, value);
}

static double factor(const char **at) {
  static const struct {
    const char *opening;
    double (*apply)(double);
  } functions[] = {
      {"floor(", floor}, {"ceil(", ceil}, {"round(", round}, {"trunc(", trunc}, {"abs(", fabs}};
  if (take(at, "+") || take(at, "Math."))
    return factor(at);
  if (take(at, "-"))
    return -factor(at);
  if (take(at, "("))
    return closed(at, sum(at));
  if (take(at, "max("))
    return extreme(at, fmax);
  if (take(at, "min("))
    return extreme(at, fmin);
  for (gsize i = 0; i < G_N_ELEMENTS(functions); i++)
    if (take(at, functions[i].opening))
      return closed(at, functions[i].apply(sum(at)));
  return g_ascii_isdigit(**at) || **at == '.' ? g_ascii_strtod(*at, (char **)at) : NAN;
}

static double product(const char **at) {
  double value = factor(at);
  for (;;) {
    if (take(at, "*")) {
      value *= factor(at);
    } else if (take(at, "/")) {
      double divisor = factor(at);
      value = divisor != 0 ? value / divisor : NAN;
    } else {
      return value;
    }
  }
}

static double sum(const char **at) {
  double value = product(at);
  for (;;) {
    if (take(at, "+"))
      value += product(at);
    else if (take(at, "-"))
      value -= product(at);
    else
      return value;
  }
}

static gboolean calculate(const char *text, double *value) {
  double result = strlen(text) <= MAX_FORMULA ? sum(&text) : NAN;
  if (!isfinite(result) || *text)
    return FALSE;
  *value = CLAMP(result, -DS_MAX_NUMBER, DS_MAX_NUMBER);
  return TRUE;
}

gboolean ds_actor_evaluate(const DsActor *actor, const char *formula, double *value) {
  g_autofree char *text = expand(actor, formula, DS_NO_SCORE);
  return calculate(text, value);
}

/* The next term of a sum, with its minus sign but no plus; NULL at the end. */
static char *next_term(const char **at) {
  *at += strspn(*at, "+ \t\r\n");
  const char *start = *at, *c = start;
  char last = '(';
  for (int depth = 0; *c; c++) {
    gboolean in_name = *c == '-' && c > start && g_ascii_isalpha(c[-1]) && g_ascii_isalpha(c[1]);
    if ((*c == '+' || *c == '-') && !depth && !in_name && !strchr("(*/-", last))
      break;
    depth += (*c == '(' || *c == '[') - (*c == ')' || *c == ']');
    if (*c != ' ')
      last = *c;
  }
  *at = c;
  return c > start ? g_strchomp(g_strndup(start, c - start)) : NULL;
}

int ds_actor_bonus(const DsActor *actor, const char *formula) {
  double total = 0;
  for (char *next; (next = next_term(&formula));) {
    g_autofree char *term = next;
    double value = 0;
    if (ds_actor_evaluate(actor, term, &value))
      total += value;
    else
      ds_intake_list(actor->build.intake,
                     N_("These formulas do not give a fixed number, and were left out: {1}."),
                     ds_intake_quote(term));
  }
  return ds_bounded(total);
}

/* "(1 + 1)d6r<3" as "2d6ro<=2". What is not dice stays as it is, for the sheet to refuse. */
static char *respell_dice(const char *term, int times) {
  const char *d = term + strlen(term);
  while (d > term && !(d[0] == 'd' && g_ascii_isdigit(d[1]) && !g_ascii_isalpha(d[-1])))
    d--;
  g_autofree char *count_text = g_strndup(term, d - term);
  double count = 1;
  if (*d != 'd' || (*count_text && !calculate(count_text, &count)))
    return g_strdup(term);

  GString *dice = g_string_new(NULL);
  const char *rest = d + 1 + strspn(d + 1, G_CSET_DIGITS);
  g_string_printf(dice, "%d%.*s", ds_bounded(count * times), (int)(rest - d), d);
  /* In Foundry a bare r rerolls once. */
  if (rest[0] == 'r' && rest[1] == '<' && rest[2] > '0' && rest[2] <= '9' && !rest[3])
    g_string_append_printf(dice, "ro<=%c", rest[2] - 1);
  else if (rest[0] == 'r' && rest[1] && !g_ascii_isalpha(rest[1]))
    g_string_append_printf(dice, "ro%s", rest + 1 + (rest[1] == '='));
  else
    g_string_append(dice, rest);
  return g_string_free(dice, FALSE);
}

void ds_actor_add_damage(const DsActor *actor, DsAttackDraft *attack, const char *formula,
                         const char *type, int times) {
  ds_attack_add_dice(attack, "", type);
  for (char *next; attack->dice->len <= MAX_FORMULA && (next = next_term(&formula));) {
    g_autofree char *term = next;
    g_autofree char *text = expand(actor, term, attack->score);
    double value = 0;
    if (g_str_equal(term, "@mod") && !attack->adds_score) {
      attack->adds_score = TRUE;
    } else if (calculate(text, &value)) {
      attack->flat_damage += ds_bounded(value);
    } else {
      const char *label = strchrnul(term, '[');
      g_autofree char *own_type = g_strndup(label, MIN(strcspn(label, "]"), 40));
      g_autofree char *dice = respell_dice(text, times);
      ds_attack_add_dice(attack, dice, ds_or(own_type, type));
    }
  }
}
