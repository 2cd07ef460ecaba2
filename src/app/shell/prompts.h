/* The stock questions and messages. */
#pragma once

#include <adwaita.h>

/* With no parent, as when work outlasts its window, it keeps the app running until it is read. */
void ds_message_present(AdwMessageDialog *dialog, GtkWindow *parent);
/* Still there once the dialog has closed, as it has when it is answered. */
GtkWindow *ds_message_parent(AdwMessageDialog *dialog);
/* Both texts are shown as typed. It has a Close button, and the caller may add more. */
AdwMessageDialog *ds_alert(GtkWindow *parent, const char *heading, const char *body);

typedef enum {
  DS_FILES_ANY,
  DS_FILES_SHEETS,
  DS_FILES_EXPORTS,
  DS_FILES_ADVENTURES,
  DS_FILES_PDFS,
  DS_FILES_PICTURES,
} DsFileKind;

typedef struct {
  GtkFileChooserAction action;
  const char *title;
  DsFileKind kind;    /* what it shows at first; all files can still be chosen */
  const char *folder; /* where it starts; may be NULL */
  const char *name;   /* suggested, when saving; may be NULL */
  gboolean several;
} DsFileChoice;

typedef void (*DsFileChosen)(GtkWindow *parent, const char *path);

/* `chosen` is called for each file, and not at all if the user cancels. */
void ds_choose_file(GtkWindow *parent, const DsFileChoice *choice, DsFileChosen chosen);
/* The file's path; or NULL, having said that it has none. */
char *ds_local_path(GtkWindow *parent, GFile *file);
/* A path as people know it, with ~ for their home. */
char *ds_describe_path(const char *path);
