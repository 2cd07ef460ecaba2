/* Changing random bytes mostly breaks JSON, so most mutations here swap one whole value. */
#include "store/json.h"
#include "store/scan.h"

size_t LLVMFuzzerMutate(guint8 *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(guint8 *data, size_t size, size_t max_size, unsigned seed);

static const char *const awkward[] = {
    "null",
    "true",
    "false",
    "0",
    "1",
    "-1",
    "2",
    "7",
    "20",
    "31",
    "0.5",
    "1000000",
    "1000001",
    "2147483647",
    "-2147483648",
    "9223372036854775807",
    "-9223372036854775807",
    "1e308",
    "-1e999",
    "\"\"",
    "\" \"",
    "\"7\"",
    "\"1d8+@mod\"",
    "\"<p>&#0;&amp<\"",
    "\"\\u0000\\ud800\"",
    "\"{1}%s\"",
    "[]",
    "{}",
    "[null]",
    "[{}]",
    "[[]]",
};

static const DsToken *any_token(const DsScan *scan, GRand *random) {
  return ds_scan_root(scan) + g_rand_int_range(random, 0, (gint32)scan->tokens->len);
}

static GString *make_value(const DsScan *scan, const DsToken *old, GRand *random) {
  const int way = g_rand_int_range(random, 0, 4);
  if (way == 0)
    return g_string_new(awkward[g_rand_int_range(random, 0, G_N_ELEMENTS(awkward))]);
  const DsToken *source = way == 1 ? any_token(scan, random) : old;
  GString *value = g_string_new_len(source->start, source->length);
  if (way == 2 && !old->key)
    g_string_append_len(g_string_append_c(value, ','), old->start, old->length);
  else if (way > 1) {
    const gsize length = value->len;
    g_string_set_size(value, length + 32);
    g_string_set_size(value, LLVMFuzzerMutate((guint8 *)value->str, length, value->len));
  }
  return value;
}

size_t LLVMFuzzerCustomMutator(guint8 *data, size_t size, size_t max_size, unsigned seed) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(DsScan) scan =
      ds_scan_json((const char *)data, size, "", DS_MAX_JSON_VALUES, NULL, NULL);
  if (!scan || g_rand_int_range(random, 0, 8) == 0)
    return LLVMFuzzerMutate(data, size, max_size);

  const DsToken *old = any_token(scan, random);
  g_autoptr(GString) value = make_value(scan, old, random);
  const gsize start = old->start - (const char *)data, end = start + old->length;
  if (size - old->length + value->len > max_size)
    return size;
  memmove(data + start + value->len, data + end, size - end);
  memcpy(data + start, value->str, value->len);
  return size - old->length + value->len;
}
