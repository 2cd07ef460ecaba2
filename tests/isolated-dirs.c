/* For programs that use G_TEST_OPTION_ISOLATE_DIRS. GLib leaks the folders' names at each test,
 * and only a full unwind can tell that leak from ours. */

const char *__lsan_default_suppressions(void) {
  return "leak:g_set_user_dirs";
}

const char *__asan_default_options(void) {
  return "fast_unwind_on_malloc=0:malloc_context_size=7";
}
